import assert from "node:assert/strict";
import { runOfPayload } from "../../src/store/payload.ts";

const read = (more) => runOfPayload({ version: 1, runId: "r", results: [], ...more }, (path) => path.replace("./", ""));
const result = (more) => ({ results: [{ test: "t", status: "pass", ...more }] });

Deno.test("TIA-RUN-003 a payload's coverage and inputs become edges, and no variable's value is kept", () => {
  const inputs = [["file", "./a.json"], ["directory", "data"], ["env", "KEY=secret"], ["module", "m.js"]];
  const coverage = [["./a", [3, 1]], ["a", [2]], ["untouched", []]];
  const [{ evidence, durationMs }] = read(result({
    inputs: inputs.map(([kind, name]) => ({ kind, name })),
    coverage: coverage.map(([path, coveredLines]) => ({ path, coveredLines })),
  })).results;
  assert.deepEqual(evidence.edges, { loaded: ["m.js"], read: ["a.json", "data/", "env://KEY"] });
  assert.deepEqual([evidence.lines.map(([path, { covered }]) => [path, covered]), durationMs], [[["a", [1, 3]]], 0]);
});

Deno.test("TIA-RUN-006 the fingerprint follows the environment's values, not their order", () => {
  const [one, same, other] = [{ a: 1, b: 2 }, { b: 2, a: 1 }, { a: 1, b: 3 }]
    .map((environment) => read({ environment, revision: "abc", ...result({}) }));
  assert.deepEqual(one, same);
  assert.notEqual(one.environment, other.environment);
  assert.notEqual(one.results[0].inputs, other.results[0].inputs);
  assert.equal(read(result({})).results[0].inputs, undefined);
});

Deno.test("TIA-RUN-005 a payload without a run id, or with any bad value, is refused by its key", () => {
  assert.throws(() => read({ runId: undefined }), { message: /runId is missing$/, hint: /--run-id/ });
  const bad = [
    [{ runId: " " }, "runId must be a string of"],
    [{ version: 2 }, "version must be 1"],
    [{ environment: { os: JSON.parse("[".repeat(100) + "]".repeat(100)) } }, "must be a mapping of at most 100 levels"],
    [{ results: {} }, "results must be a list"],
    [result({ status: "ok" }), "results[0].status must be pass, fail, error or skip"],
    [result({ durationMs: -1 }), "results[0].durationMs must be a number from 0 up"],
    [result({ coverage: [{ path: "a", coveredLines: [0] }] }), "results[0].coverage[0].coveredLines must be a list of"],
    [result({ inputs: [{ kind: "url", name: "x" }] }), "results[0].inputs[0].kind must be file, directory"],
  ];
  for (const [more, text] of bad) assert.throws(() => read(more), ({ message }) => message.includes(text));
});
