import assert from "node:assert/strict";
import { failureOf, ToolError } from "../../src/mcp/errors.ts";
import { ParityError } from "../../src/system/errors.ts";

Deno.test("every failure has a code and a next step, and only a fault of ours is internal", () => {
  const told = (error) => Object.values(failureOf(error)).slice(0, 3).join("|");
  assert.equal(told(new ToolError("no_report", "None", "Wait.")), "no_report|None|Wait.");
  assert.equal(told(new ParityError("Bad", { hint: "Fix it." })), "refused|Bad|Fix it.");
  assert.match(told(new ParityError("Bad")), /^refused\|Bad\|Put right/);
  assert.match(told(new Error("Denied (os error 13)")), /^refused\|.*Check that path/);
  assert.match(told(new TypeError("x")), /^internal\|x\|This is a fault in Parity/);
});
