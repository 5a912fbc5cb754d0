import assert from "node:assert/strict";
import { API_KEY } from "../../../src/suite/worker/api_key.ts";

Deno.test("the key is one that any other copy or version of Parity can make", () => {
  assert.equal(Symbol.keyFor(API_KEY), "parity.suite");
});
