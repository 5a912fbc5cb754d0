import assert from "node:assert/strict";
import { GlobalState } from "../../../src/suite/worker/global_state.ts";

Deno.test("a stub, a new global or a variable is a change, until it is undone or accepted", () => {
  const state = new GlobalState(["PARITY_STATE_PROBE"]);
  const { random } = Math;
  Math.random = () => 0;
  assert.ok(state.hasChanged({ acceptsAdditions: true }));
  Math.random = random;
  Deno.env.set("PARITY_STATE_PROBE", "1");
  assert.ok(state.hasChanged());
  Deno.env.delete("PARITY_STATE_PROBE");
  assert.ok(!state.hasChanged());

  globalThis.probe = 1;
  assert.deepEqual([state.hasChanged(), state.hasChanged({ acceptsAdditions: true })], [true, false]);
  const whole = new GlobalState(true);
  delete globalThis.probe;
  assert.ok(state.hasChanged() && whole.hasChanged());
  state.accept();
  assert.ok(!state.hasChanged());
});
