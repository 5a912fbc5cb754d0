// Checks a rule against a sample whose expected findings are marked.
import assert from "node:assert/strict";
import { lintTest } from "../../../src/vet/lint/lint.ts";

/** Asserts that the rule fires on exactly the lines that end in a comment of one `!`, at `severity` if given. */
export async function assertFires(rule, path, text, severity) {
  const lines = text.split("\n");
  // The sample must parse, or it would have no findings whatever it held.
  const canary = path.endsWith(".py") ? "assert list({1, 2}) == x" : "Math.random(); Date.now()";
  assert.notDeepEqual(await lintTest(path, `${text}\n${canary}\n`), []);
  const found = (await lintTest(path, text)).filter((finding) => finding.rule === rule)
    .filter((finding) => finding.severity === (severity ?? finding.severity));
  assert.deepEqual(found.map(({ line }) => lines[line - 1]), lines.filter((line) => /(#|\/\/) !$/.test(line)));
}
