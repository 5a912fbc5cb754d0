import assert from "node:assert/strict";
import { evaluate, gainOf } from "../../src/generate/evaluate.ts";
import { NoAnswerError } from "../../src/generate/models/ask.ts";
import { CART, subtask } from "./kit.ts";

const GAP = { path: "src/cart.js", text: CART, owners: [], matched: [1, 2, 4, 4], missed: [5, 5], executableCount: 4 };
const VETTED = {
  ...{ verdict: "accept", reasons: [], stability: "stable", lint: [], preflight: [], output: "" },
  ...{ covered: { "src/cart.js": [1, 5] }, tried: [{ id: "m", status: "killed" }] },
};

/** Routes a given result of vet, with a given judgement. */
async function routed(vetted, relevance, { missed = [], survivors = [], text = "test();" } = {}) {
  const { candidate } = await evaluate(
    {
      journal: { putCandidate: (candidate) => candidate, reach() {} },
      vetting: { judge: () => vetted.message ? vetted : { ...VETTED, ...vetted }, missedByOwners: () => missed },
      project: { redact: String },
      snapshot: { spec: "", diff: "" },
      ask: () => relevance ? { relevance, notes: "" } : Promise.reject(new NoAnswerError("None")),
    },
    { subtask: subtask(), gap: GAP, survivors },
    text,
  );
  return `${candidate.verdict} ${candidate.reasons[0] ?? ""}`.trim();
}

Deno.test("coverage delta: the lines that the owners miss, over the executable lines", () => {
  assert.deepEqual(gainOf(GAP, [1, 2, 5, 6]), { addedLines: [5], coverageDeltaPct: 25 });
  assert.deepEqual(gainOf({ ...GAP, missed: undefined }, [1, 5, 6]), { addedLines: [5, 6], coverageDeltaPct: 50 });
  assert.deepEqual(gainOf(GAP, [1]), { addedLines: [], coverageDeltaPct: 0 });
});

Deno.test("semantic relevance routes reject, flag and accept, and can only lower a verdict", async () => {
  const verdicts = [];
  for (const verdict of ["accept", "flag", "reject"]) {
    for (const relevance of ["high", "medium", "low"]) {
      verdicts.push((await routed({ verdict }, relevance)).split(" ")[0]);
    }
  }
  assert.equal(verdicts.join(" "), "accept flag reject flag flag reject reject reject reject");
  assert.equal(await routed({}, undefined), "flag Its relevance was not judged.");
});

Deno.test("a candidate that adds no matched coverage and kills no new mutant is dropped, as is one that may hang", async () => {
  assert.match(await routed({ covered: {} }, "high"), /^reject It adds nothing/);
  assert.equal(await routed({ covered: {} }, "high", { missed: ["m"] }), "accept");
  assert.match(
    await routed({ verdict: "flag", tried: [] }, "high", { survivors: [{ id: "m" }] }),
    /^reject It kills none/,
  );
  assert.match(await routed({ verdict: "flag", stability: "flaky", timedOutAfter: 1 }, "high"), /^reject It timed out/);
  assert.equal(await routed({ message: "Cannot vet", hint: "Why." }, "high"), "reject Cannot vet. Why.");
});

Deno.test("a script that imports from outside the project is rejected before its pre-flight can look there", async () => {
  const importing = (specifier) => routed({}, "high", { text: `import { a } from "${specifier}";` });
  for (const specifier of ["../../real/local.js", "./\\x2e./../a.js", "dep/../../local.js"]) {
    assert.match(await importing(specifier), /^reject It imports by a path/, specifier);
  }
  assert.equal(await importing("../src/cart.js"), "accept");
});
