import assert from "node:assert/strict";
import { adviceFor } from "../../src/check/advice.ts";
import { cartFacts, UNLOADED_FACTS } from "../shop.ts";

Deno.test("advice names the lines that the owner misses, and who covers them", () => {
  assert.deepEqual(adviceFor(cartFacts(), [{ lines: [3, 4] }]), [
    "tests/CartTest.php misses lines 3-4",
    "tests/StockTest.php covers line 3",
    "No test covers line 4",
  ]);
  assert.deepEqual(adviceFor(cartFacts(), [{ rule: "enforce-coverage-link" }]), []);
});

Deno.test("a range runs over lines without code, but not over covered ones", () => {
  const facts = cartFacts({
    hasAttribution: false,
    coveringTests: [],
    executableLines: [2, 2, 5, 5, 7, 7, 9, 9, 12, 12],
    coveredLines: [7, 7],
  });
  assert.deepEqual(adviceFor(facts, [{ lines: [2, 2, 5, 5, 9, 9, 12, 12] }]), ["No test covers lines 2-5, 9-12"]);
});

Deno.test("without an owner, the test that covers the file best is named", () => {
  const coveringTests = [["a", [1, 1]], ["b", [1, 1]], ["b", [2, 3]]].map(([test, lines]) => ({
    test,
    lines,
    isOwner: false,
  }));
  assert.deepEqual(adviceFor(cartFacts({ owners: [], coveringTests }), [{}]), [
    "Add tests/CartTest.php",
    "b covers it best (75%)",
  ]);
  assert.match(adviceFor(cartFacts({ owners: [], state: "empty" }), [{}]).join(), /nothing to execute/);
});

Deno.test("advice says what the coverage cannot show", () => {
  assert.deepEqual(adviceFor(cartFacts(UNLOADED_FACTS), [{ score: 0 }]), ["Cause: no test loaded this file"]);
  assert.deepEqual(adviceFor(cartFacts({ executableLines: undefined }), [{ score: 75 }]), [
    "No test covers 1 line that this report does not place",
  ]);
});
