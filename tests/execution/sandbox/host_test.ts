import assert from "node:assert/strict";
import { realHome, realPathOf, textOf, visibleEntries } from "../../../src/execution/sandbox/host.ts";
import { machine, variables } from "./kit.ts";

Deno.test("what is missing or loops reads as nothing", () => {
  using m = machine();
  Deno.symlinkSync("loop", m.path("loop"));
  for (const path of [m.path("loop"), m.path("gone")]) {
    assert.deepEqual([realPathOf(path), textOf(path), visibleEntries(path)], [undefined, "", []]);
  }
  assert.deepEqual([realHome(), textOf(m.path("home/.ssh/id")), visibleEntries(m.root).length], [
    m.path("home"),
    "SECRET",
    1,
  ]);
  using _ = variables({ HOME: undefined });
  assert.equal(realHome(), "/");
});

Deno.test(
  "what Deno itself withholds refuses the sandbox, since it could not be hidden",
  { permissions: "none" },
  () => {
    assert.throws(() => textOf("withheld"), { message: /Deno does not let Parity read withheld/, hint: /-A/ });
  },
);
