import assert from "node:assert/strict";
import { launch, shellCommand } from "../../src/execution/launch.ts";
import { inLaunchScope, inOwnLaunchScope, launchScope } from "../../src/execution/launch_scope.ts";

const options = { command: shellCommand("echo $A$B$C"), cwd: "/", signal: new AbortController().signal };

Deno.test("scopes nest, and a launch's own variables come last", async () => {
  const inner = () => inLaunchScope({ env: { B: "2", C: "2" } }, () => launch({ ...options, env: { C: "3" } }));
  assert.equal((await inLaunchScope({ env: { A: "1", B: "1" } }, inner)).stdout, "123\n");
});

Deno.test("a scope's sandbox gets each launch, even after a module was loaded in it", async () => {
  const sandbox = { launch: ({ env }) => Promise.resolve(env) };
  const work = () =>
    import("data:text/javascript,// new").then(() => inLaunchScope({ env: { A: "1" } }, () => launch(options)));
  assert.deepEqual(await inLaunchScope({ sandbox }, work), { A: "1" });
});

Deno.test("and the next callback that Deno starts is outside that sandbox", () => {
  assert.equal(launchScope().sandbox, undefined);
});

Deno.test("work with a scope of its own takes nothing from the one around it", () => {
  const around = (work) => inLaunchScope({ sandbox: {}, env: { A: "1" } }, work);
  assert.deepEqual(around(() => inOwnLaunchScope({}, launchScope)), {});
  assert.deepEqual(around(() => inLaunchScope({ sandbox: undefined }, launchScope)), {
    sandbox: undefined,
    env: { A: "1" },
  });
});
