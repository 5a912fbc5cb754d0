// `parity run` against Vitest on many small cases, and against the ideal on uneven ones.
import { join } from "node:path";
import { upTo, write } from "./projects.ts";
import { CLI, medians, ratio, report, run, scratchFolder, script, timed } from "./timing.ts";

const FILES = 500;
const CASES = 10;
const UNEVEN = { files: 20, workers: 4 };
const PACKAGES = join(import.meta.dirname!, "../../.tools/vitest4/node_modules");

export async function benchRun(): Promise<void> {
  await benchSmallCases();
  await benchUnevenCases();
}

/** Both run the very same files, with as many workers as there are CPUs. */
async function benchSmallCases(): Promise<void> {
  using folder = scratchFolder();
  for (const unit of upTo(FILES)) {
    write(folder.path, `src/unit${unit}.ts`, `export const add = (value: number): number => value + ${unit};\n`);
    const cases = upTo(CASES).map((n) => `test("adds ${n}", () => {\n  assert.equal(add(${n}), ${unit + n});\n});\n`);
    const imports = `import assert from "node:assert/strict";\nimport { add } from "../src/unit${unit}.ts";\n`;
    write(folder.path, `parity/unit${unit}.test.ts`, imports + cases.join(""));
  }
  const vitest = ["node", join(PACKAGES, "vitest/vitest.mjs"), "run", "--no-isolate", "--globals", "--reporter=dot"];
  const [ours, theirs] = await medians([
    script(folder.path, CLI, "run", "parity"),
    timed(() => run(folder.path, [...vitest, `--maxWorkers=${navigator.hardwareConcurrency}`])),
  ], 3);
  report(`run on ${FILES * CASES} cases in ${FILES} files`, {
    "vitest --no-isolate (at least 2x)": ratio(theirs, ours),
  });
}

/** Most cases wait 20 ms, and those of every fifth file 20 times as long. */
async function benchUnevenCases(): Promise<void> {
  using folder = scratchFolder();
  const waits = upTo(UNEVEN.files).map((unit) => unit % 5 === 0 ? 400 : 20);
  for (const [unit, wait] of waits.entries()) {
    const cases = upTo(2 * CASES).map((n) => `test("${n}", () => new Promise((end) => setTimeout(end, ${wait})));\n`);
    write(folder.path, `parity/unit${unit}_test.ts`, cases.join(""));
  }
  const ideal = waits.reduce((sum, wait) => sum + 2 * CASES * wait, 0) / UNEVEN.workers;
  const [ours] = await medians([script(folder.path, CLI, "run", `--workers=${UNEVEN.workers}`)], 1);
  report(`run on uneven cases with ${UNEVEN.workers} workers`, { "the ideal (at most 1.10x)": ratio(ours, ideal) });
}
