import assert from "node:assert/strict";
import { DOCKER, engineMachine } from "./kit.ts";

Deno.test("a back end that is missing or broken is an error, never a plain run or another back end", async () => {
  using m = engineMachine("docker", DOCKER, { "bin/run.sh": "echo no shell >&2; exit 127" });
  await assert.rejects(m.open(), { message: /"bwrap" is not on PATH/, hint: /apt install bubblewrap/ });
  await assert.rejects(m.open({ settings: { backend: "podman", image: "a" } }), /"podman" is not on PATH/);
  assert.equal(m.read("bin/calls"), "");
  await assert.rejects(m.open({ settings: { backend: "auto", image: "a" } }), /Cannot sandbox the tests: no shell/);
});
