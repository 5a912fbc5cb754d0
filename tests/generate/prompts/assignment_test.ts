import assert from "node:assert/strict";
import { briefing, rejectionSections } from "../../../src/generate/prompts/assignment.ts";
import { candidate, subtask } from "../kit.ts";

Deno.test("of a source that is too long, a briefing shows the target or the mutants", async () => {
  const text = Array.from({ length: 3_000 }, (_, index) => `function f${index}() {\n  return ${index};\n}\n`).join("");
  const gap = { path: "a.js", text, owners: [], missed: [1, 9_000] };
  const shown = (target, survivors) =>
    briefing({ subtask: subtask({ target }), gap, survivors }, { spec: "Be right.", diff: "" });
  assert.match(
    await shown("a.js::f2900", []),
    /^<spec>\nBe right\.[^]*return 2900;[^]*<subtask about="a.js::f2900">\nCheck it/,
  );
  assert.match(await shown("a.js", [{ line: 8_000 }]), /return 2666;/);
  assert.match(rejectionSections(candidate({ reasons: ["Why"], output: "Boom" })), /test\("[^]*Why[^]*Boom/);
});
