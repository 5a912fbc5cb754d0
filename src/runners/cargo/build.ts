import { join } from "node:path";
import { runnerVariable } from "../../execution/test_variables.ts";
import { ParityError, unlessMissing } from "../../system/errors.ts";
import { exists, readText } from "../../system/files.ts";
import { ask } from "../ask.ts";
import type { RunnerContext } from "../runner.ts";
import describer from "./hooks/describe.sh" with { type: "text" };
import instrumenter from "./hooks/instrument.sh" with { type: "text" };

export const INSTALL_RUST = "Install Rust from https://rustup.rs/";
export const TARGET_CHOICE = /^--(lib|bins?|examples?|tests?|bench(es)?|all-targets)(=|$)/;

/** A test binary, as `cargo test` would start it. Paths are absolute. */
export interface TestBinary {
  readonly path: string;
  /** The file at the root of its crate. */
  readonly source: string;
  /** Whether it is built from a library or a program, whose tests are inline. */
  readonly hasInlineTests: boolean;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
}

export interface Build {
  readonly binaries: readonly TestBinary[];
  /** The programs that tests may start. */
  readonly programs: readonly string[];
  /** Those of packages in a folder of the user's, as opposed to downloaded ones. */
  readonly artifacts: readonly Artifact[];
  /** The runs of build scripts. */
  readonly scripts: readonly { readonly package_id: string; readonly out_dir: string }[];
}

export interface Artifact {
  readonly package_id: string;
  readonly manifest_path: string;
  readonly filenames: readonly string[];
  readonly executable?: string | null;
  readonly target: { readonly name: string; readonly kind: readonly string[]; readonly src_path: string };
  readonly profile: { readonly test: boolean };
}

/** Builds every test with coverage, in a target folder of our own, and runs none. */
export async function build(context: RunnerContext, host: string, packageChoice: readonly string[]): Promise<Build> {
  const { cache, scratch, settings: { args } } = context;
  const runner = JSON.stringify([installHook(cache, "describe.sh", describer)]);
  const target = join(cache, "target");
  if (!exists(target)) {
    context.notice("Building the tests with coverage. This first build takes as long as a clean one.");
  }
  const command = [
    ...["cargo", "test", "--message-format=json-render-diagnostics", "--target-dir", target],
    ...["--config", `target.${JSON.stringify(host)}.runner=${runner}`, ...packageChoice],
    // Stable Rust cannot measure documentation tests.
    ...[...packageChoice, ...args].some((word) => TARGET_CHOICE.test(word)) ? [] : ["--tests"],
    ...args,
  ];
  const env = {
    RUSTC_WORKSPACE_WRAPPER: installHook(cache, "instrument.sh", instrumenter),
    PARITY_RUSTC_WRAPPER: runnerVariable("RUSTC_WORKSPACE_WRAPPER") ?? "",
    // Build scripts and macros are instrumented too, and would write into the project.
    LLVM_PROFILE_FILE: join(scratch, "build-%m.profraw"),
  };
  const failure = `Cannot build the tests in ${context.cwd}`;
  return readBuild(await ask(context, { command, env, failure, install: INSTALL_RUST }));
}

/** Reads cargo's messages, and what `describe.sh` printed after them. */
function readBuild(stdout: string): Build {
  const [messages, ...descriptions] = stdout.split("\0PARITY_BINARY=");
  const messagesOf = <Message>(reason: string): Message[] =>
    messages!.split("\n").filter((line) => line.startsWith(`{"reason":"${reason}"`)).map((line) => JSON.parse(line));
  const all = messagesOf<Artifact>("compiler-artifact");
  const artifacts = all.filter(({ executable }) => executable);
  const tests = new Map(
    artifacts.filter(({ profile }) => profile.test).map(({ executable, target }) => [executable, target]),
  );
  if (descriptions.length === 0 && tests.size > 0) {
    throw new ParityError("Cannot measure tests that cargo builds for another target, or does not run", {
      hint: "Remove --target and --no-run from test.args, and build.target from cargo's config.",
    });
  }
  const binaries = descriptions.map((description) => {
    const [path, ...entries] = description.split("\0").filter(Boolean);
    const pairs = entries.map((entry) => entry.split(/=(.*)/s, 2) as [string, string]);
    // Our own variables include the tag by which a finished process's strays are found.
    const env = Object.fromEntries(
      pairs.filter(([name]) => !/^(PARITY_(JOB_|WORKER_ID|ARGUMENT|RUSTC_)|RUSTC_WORKSPACE_)/.test(name)),
    );
    const args = pairs.filter(([name]) => name === "PARITY_ARGUMENT").map(([, value]) => value);
    const { kind, src_path: source } = tests.get(path)!;
    const hasInlineTests = !kind.some((name) => ["test", "bench", "example"].includes(name));
    return { path: path!, source, hasInlineTests, args, cwd: env.PWD!, env };
  });
  return {
    binaries,
    programs: artifacts.filter(({ profile }) => !profile.test).map(({ executable }) => executable!),
    artifacts: all.filter(({ package_id }) => package_id.includes("path+file:")),
    scripts: messagesOf("build-script-executed"),
  };
}

/** A wrapper's path is part of cargo's fingerprints, so the hooks live in the cache. */
function installHook(folder: string, name: string, text: string): string {
  const path = join(folder, name);
  Deno.mkdirSync(folder, { recursive: true });
  if (unlessMissing(() => readText(path)) !== text) Deno.writeTextFileSync(path, text);
  Deno.chmodSync(path, 0o755);
  return path;
}
