import { join } from "node:path";
import type { Measurement } from "../../coverage/model.ts";
import { launch } from "../../execution/launch.ts";
import { runnerVariable } from "../../execution/test_variables.ts";
import { ParityError } from "../../system/errors.ts";
import { entriesOf } from "../../system/files.ts";
import { ask } from "../ask.ts";
import { measurer } from "../measurer.ts";
import type { Environment, RunnerContext, RunnerPlace } from "../runner.ts";
import { INSTALL_RUST } from "./build.ts";

export interface Compiler {
  /** The target triple of this machine. */
  readonly host: string;
  readonly llvmMajor: string;
  readonly sysroot: string;
}

/** Turns the raw profiles in a folder into the lines of the binaries that wrote them. */
export type Exporter = (folder: string, objects: readonly string[]) => Promise<Measurement>;

function rustc(place: RunnerPlace, ...args: string[]): Promise<string> {
  return ask(place, {
    command: [runnerVariable("RUSTC") ?? "rustc", ...args],
    failure: `Cannot run rustc in ${place.cwd}`,
    install: INSTALL_RUST,
  });
}

/** Only rustup knows which toolchain a folder gets. The versions of crates are in Cargo.lock, an input of all tests. */
export async function describeCompiler(place: RunnerPlace): Promise<Environment> {
  return { rustc: (await rustc(place, "-V")).trim().replace(/^rustc /, "") };
}

export async function readCompiler(context: RunnerContext): Promise<Compiler> {
  const [version, sysroot] = await Promise.all([rustc(context, "-vV"), rustc(context, "--print", "sysroot")]);
  return {
    host: /^host: (.+)/m.exec(version)![1]!,
    llvmMajor: /^LLVM version: (\d+)/m.exec(version)?.[1] ?? "",
    sysroot: sysroot.trim(),
  };
}

/** Finds the LLVM tools that read rustc's profiles. `env` is what cargo gives to tests. */
export async function openExporter(
  context: RunnerContext,
  compiler: Compiler,
  env: Readonly<Record<string, string>>,
): Promise<Exporter> {
  const profdata = await findTool(context, compiler, "llvm-profdata", env.LLVM_PROFDATA);
  const cov = await findTool(context, compiler, "llvm-cov", env.LLVM_COV);
  const measure = measurer(context);
  const ours = /^\.parity\//;
  // A test that has passed keeps its lines at an interrupt.
  const steady = { cwd: context.cwd, signal: new AbortController().signal };
  return async (folder, objects) => {
    const [empty, merged, report] = [join(folder, "empty.proftext"), join(folder, "merged"), join(folder, "lcov.info")];
    const raw = entriesOf(folder).filter(({ name }) => name.endsWith(".profraw")).map(({ name }) => join(folder, name));
    // The tool wants at least one input, even if nothing ran.
    if (raw.length === 0) Deno.writeTextFileSync(empty, "");
    await ask(steady, {
      command: [profdata, "merge", "-sparse", "-num-threads=1", "-o", merged, ...raw.length > 0 ? raw : [empty]],
      failure: `${profdata} cannot read the profile of ${objects[0]}`,
    });
    const lcov = await ask(steady, {
      command: [
        ...[cov, "export", "-format=lcov", "-skip-functions", "-num-threads=1", `-instr-profile=${merged}`],
        ...objects.map((object) => `-object=${object}`),
      ],
      failure: `${cov} cannot report on ${objects[0]}`,
    }).catch(unlessWithoutCode);
    Deno.writeTextFileSync(report, lcov);
    // Build scripts generate sources in our target folder.
    return new Map([...await measure(report)].filter(([path]) => !ours.test(path)));
  };
}

function unlessWithoutCode(error: unknown): string {
  if (error instanceof ParityError && /no coverage data found/i.test(error.hint ?? "")) return "";
  throw error;
}

async function findTool(context: RunnerContext, compiler: Compiler, name: string, chosen?: string): Promise<string> {
  const { host, llvmMajor, sysroot } = compiler;
  const candidates = chosen
    ? [chosen]
    : [join(sysroot, "lib/rustlib", host, "bin", name), `${name}-${llvmMajor}`, name];
  for (const tool of candidates) {
    const { stdout } = await launch({ command: [tool, "--version"], cwd: context.cwd, signal: context.signal });
    if (/LLVM version (\d+)/.exec(stdout)?.[1] === llvmMajor) return tool;
  }
  throw new ParityError(`Cannot find ${name} of LLVM ${llvmMajor}, which rustc uses. Tried: ${candidates.join(", ")}`, {
    hint: "Install it with: rustup component add llvm-tools\nOr name the tools in LLVM_COV and LLVM_PROFDATA.",
  });
}
