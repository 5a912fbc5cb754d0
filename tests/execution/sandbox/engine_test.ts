// No engine is used here: see the stand-in in kit.ts.
import assert from "node:assert/strict";
import { Engine } from "../../../src/execution/sandbox/engine.ts";
import { DOCKER, engineMachine, NEVER, PODMAN } from "./kit.ts";

Deno.test("a missing, dead or silent engine is an error that says so", async () => {
  using m = engineMachine("docker", { NCPU: 0, ServerErrors: ["no daemon"] });
  assert.throws(() => new Engine("podman", NEVER), /"podman" is not on PATH/);
  await assert.rejects(new Engine("docker", NEVER).facts(), { message: /docker is not running/, hint: /^no daemon/ });
  m.write({ "bin/info.sh": "echo refused >&2; exit 1" });
  await assert.rejects(new Engine("docker", NEVER).facts(), { hint: /^refused/ });
  m.write({ "bin/info.sh": "sleep 600" });
  await assert.rejects(new Engine("docker", NEVER, 0.05).facts(), /"docker info" gave no answer/);
});

Deno.test("an engine is known by its answer", async () => {
  using _ = engineMachine("docker", PODMAN);
  const limits = { memory_mb: true, processes: true, cpus: false };
  assert.deepEqual(await new Engine("docker", NEVER).facts(), { isPodman: true, isRootless: true, cpus: 2, limits });
});

Deno.test("an image is pulled or built once, unless its Dockerfile copies files", async () => {
  using m = engineMachine("docker", DOCKER, { "project/Dockerfile": "FROM a", "project/copying": "FROM a\ncopy x /" });
  const image = (settings) => new Engine("docker", NEVER).image(settings, m.root);
  assert.equal(await image({ dockerfile: "Dockerfile" }), await image({ dockerfile: "Dockerfile" }));
  assert.equal(m.calls("build").length, 1);
  assert.equal(await image({ dockerfile: "copying" }), "sha256:built");
  Deno.removeSync(m.path("bin/has-image"));
  assert.deepEqual([await image({ image: "a:1" }), await image({ image: "a:1" }), m.calls("pull")], ["a:1", "a:1", [
    "pull a:1",
  ]]);
  await assert.rejects(image({ dockerfile: "gone" }), /Cannot find .*gone of test\.sandbox\.dockerfile/);
  m.write({ "bin/build.sh": "echo bad step; exit 1" });
  await assert.rejects(image({ dockerfile: "copying" }), { message: /^Cannot build/, hint: "bad step" });
});
