// Runs the pre-flight on a small project.
import assert from "node:assert/strict";
import { preflight } from "../../../src/vet/preflight/preflight.ts";
import { project } from "../../project.ts";

/** The problems of each test, as `line message`. */
export async function problemsIn(p, tests, settings = {}) {
  using scratch = project();
  const place = { root: p.root, cwd: p.root, scratch: scratch.root, signal: new AbortController().signal };
  const found = await preflight(tests, { ...place, settings: { runner: "vitest", args: [], ...settings } });
  assert.deepEqual(scratch.list(), []);
  return tests.map((test) => found.get(test).map(({ line, message }) => `${line} ${message}`));
}

/** The problems of one script, which is saved as `a.test.ts` among the files. */
export async function problemsOf(files, text, settings) {
  using p = project({ ...files, "a.test.ts": text });
  return (await problemsIn(p, ["a.test.ts"], settings))[0];
}

/** Asserts that there is a problem on exactly the lines that end in a comment of one `!`. */
export async function assertMarked(files, text, settings) {
  assertLines(text, await problemsOf(files, text, settings));
}

export function assertLines(text, problems) {
  const lines = text.split("\n");
  const found = problems.map((problem) => lines[Number.parseInt(problem) - 1]);
  assert.deepEqual(found, lines.filter((line) => /(#|\/\/) !$/.test(line)));
}
