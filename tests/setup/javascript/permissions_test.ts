import assert from "node:assert/strict";
import { scripted, trial } from "../trial.ts";

const granted = async (script, files) => (await scripted(script, files)).structure.test.permissions;

Deno.test("tests get what the project's own task grants, and no more", async () => {
  assert.equal(await granted("deno test"), undefined);
  assert.deepEqual(await granted("deno test -RE --allow-net=a,b"), { read: true, net: ["a", "b"], env: true });
  assert.equal(Object.keys(await granted("deno test --allow-all")).length, 7);
});

Deno.test("a permission set is read from deno.json", async () => {
  const files = { "deno.json": { permissions: { default: { env: true }, ci: { sys: true } } } };
  assert.deepEqual([await granted("deno test -P", files), await granted("deno test -P=ci", files)], [{ env: true }, {
    sys: true,
  }]);
});

Deno.test("paths start at the project root", async () => {
  const { structure } = await trial("p/a.ts p/a_test.ts", {
    "p/deno.json": { tasks: { test: "deno test --allow-read=data,/etc --allow-run=git" } },
  });
  assert.deepEqual(structure.test.permissions, { read: ["p/data", "/etc"], run: ["git"] });
});
