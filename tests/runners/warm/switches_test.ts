import assert from "node:assert/strict";
import { withSwitches } from "../../../src/runners/warm/switches.ts";
import { mutantsOf } from "../../../src/syntax/mutation/mutants.ts";
import { mutated } from "../../../src/vet/mutation/catalog.ts";

const SOURCE = `const log = []
const note = (value) => log.push(value)
class Box { size = 2 * 3; grow(by = 1) { this.size += by; return this } }
function run(n, box = new Box()) {
  let count = n
  count++
  n > 1 && note("big")
  if (n) note(-n); else note([n, { n }].length)
  if (n < 2 ||
    !box) box.size = 7
  for (const item of ["a", \`b\${n + 1}\`]) note(item)
  box?.grow()
  return"x"+typeof"y", count - (n ? 1 : 2) * box.size
}
for (const n of [0, 1, 2]) note(run(n))
globalThis.answer = log
`;

function outcomeOf(text, on?) {
  const scope = {};
  try {
    new Function("globalThis", "__parityIs", "__parityValue", text)(scope, (number) => number === on, (value) => value);
    return scope.answer;
  } catch (error) {
    return error.name;
  }
}

Deno.test("each switch gives what its mutant alone gives, and none gives the source", async () => {
  const mutants = await mutantsOf("a.js", SOURCE);
  const switched = withSwitches(SOURCE, mutants, (mutant) => mutants.indexOf(mutant));
  assert.ok(mutants.length > 40);
  assert.deepEqual(outcomeOf(switched), outcomeOf(SOURCE));
  for (const [number, mutant] of mutants.entries()) {
    assert.deepEqual(outcomeOf(switched, number), outcomeOf(mutated(SOURCE, mutant)), mutant.replacement);
  }
});
