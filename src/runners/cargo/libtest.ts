import { join, resolve } from "node:path";
import type { CaseResult } from "../../execution/results.ts";
import { projectPath } from "../../system/paths.ts";
import { splitArguments, wordsOf } from "../arguments.ts";
import { ask } from "../ask.ts";
import type { RunnerContext } from "../runner.ts";
import type { TestBinary } from "./build.ts";

const OPTION_WITH_VALUE = /^(-Z|--(color|format|logfile|shuffle-seed|skip|test-threads))$/;
const RESULT = /^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)\b/gm;
const OUTCOMES = { ok: "pass", FAILED: "fail", ignored: "skip" } as const;

/** One start of a binary, for one test file. */
export interface Run {
  readonly test: string;
  readonly binary: TestBinary;
  readonly args: readonly string[];
}

/** A file of `tests/` is its whole binary. The inline tests of a crate are split by the file that declares them. */
export async function runsOf(context: RunnerContext, binary: TestBinary, workspace: string): Promise<Run[]> {
  const crate = projectPath(context.root, binary.source);
  if (crate === undefined) return [];
  if (!binary.hasInlineTests) return [{ test: crate, binary, args: binary.args }];

  const listing = await ask(context, {
    command: [binary.path, ...binary.args, "--list", "--format=json", "-Zunstable-options"],
    cwd: binary.cwd,
    // Only the JSON listing names files, and the harness offers it only with this variable.
    env: { ...binary.env, RUSTC_BOOTSTRAP: "1", LLVM_PROFILE_FILE: join(context.scratch, "list-%m.profraw") },
    failure: `Cannot list the tests of ${crate}`,
  });
  const events = listing.split("\n").filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  const cases: { name: string; source_path?: string }[] = events.filter(({ event }) => event === "discovered");
  const fileOf = ({ source_path }: typeof cases[number]): string => {
    const file = source_path && projectPath(context.root, resolve(workspace, source_path));
    // A macro of another crate, or a build script, may have written the test.
    return file && !file.startsWith(".parity/") ? file : crate;
  };
  // The listing has applied the user's filters, which beside exact names would choose more.
  const options = wordsOf(splitArguments(binary.args, (name) => OPTION_WITH_VALUE.test(name)), () => true);
  const exact = options.includes("--exact") ? [] : ["--exact"];
  return [...Map.groupBy(cases, fileOf)].map(([test, own]) => {
    return { test, binary, args: [...options, ...exact, ...own.map(({ name }) => name)] };
  });
}

/** The cases in a test binary's output. */
export function casesIn(stdout: string): CaseResult[] {
  // What follows the heading is the failed tests' own output.
  return [...stdout.split(/^failures:$/m, 1)[0]!.matchAll(RESULT)]
    .map(([, name, word]) => ({ name: name!, outcome: OUTCOMES[word as keyof typeof OUTCOMES] }));
}

/** Whether the standard harness began and never gave its summary, as when a test exits the process. */
export function isCutShort(stdout: string): boolean {
  // Only the end of a long output is kept, and there its cases show the harness.
  const hasBegun = /^running \d+ tests?$/m.test(stdout) ||
    (/^\[\d+ earlier bytes left out\]/.test(stdout) && casesIn(stdout).length > 0);
  return hasBegun && !/^test result: /m.test(stdout);
}

/** Whether anything ran. A binary with a harness of its own says nothing of cases, and is taken to have run. */
export function hasRunAnything(stdout: string): boolean {
  return !/^test result: ok\. 0 passed;/m.test(stdout);
}
