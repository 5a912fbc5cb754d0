import assert from "node:assert/strict";
import { Fault, located, quote, refusal, summaryOnly } from "../../src/coverage/fault.ts";

Deno.test("a fault becomes an error that names the subject and the place, and keeps its hint", () => {
  const error = refusal(located(summaryOnly(), "line 3"), "x.xml");
  assert.equal(`${error}`, "ParityError: Cannot read x.xml: line 3: it holds totals but no lines");
  assert.match(error.hint, /line detail/);
  assert.equal(refusal(new Fault("why"), "x").hint, undefined);
});

Deno.test("a bug is not passed off as a fault of the file", () => {
  const bug = new TypeError("bug");
  assert.equal(refusal(located(bug, "line 3"), "x.xml"), bug);
});

Deno.test("a quoted value is short and on one line", () => {
  assert.deepEqual(["a\nb", "x".repeat(99), [], {}].map(quote), [
    '"a\\nb"',
    `"${"x".repeat(80)}…"`,
    "a list",
    "an object",
  ]);
});
