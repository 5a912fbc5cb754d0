import assert from "node:assert/strict";
import { missingDeno, permissionAdvice, permissionFlags } from "../../src/execution/deno_flags.ts";

const flags = (permissions) => permissionFlags({ root: "/p", cwd: "/p/web", settings: { permissions } });

Deno.test("the flags grant exactly the permissions, with paths as seen from the working folder", () => {
  assert.deepEqual(flags(undefined), ["--no-prompt", "--deny-ffi"]);
  assert.deepEqual(flags({ read: ["data", "/x"], run: ["git", "bin/a"], env: true, net: false, sys: [] }), [
    ...["--no-prompt", "--allow-read=./../data,/x", "--allow-run=git,./../bin/a", "--allow-env"],
  ]);
  for (const item of [" ", "A,B"]) assert.throws(() => flags({ env: [item] }), /must not be blank or hold a comma/);
});

Deno.test("a denial gets advice in the config's terms", () => {
  assert.match(permissionAdvice("Requires env access to A. Requires net access to b"), /Add { env: true, net: true }/);
  assert.equal(permissionAdvice("another error"), undefined);
});

Deno.test("a missing Deno is explained without npm, which the user of a binary may lack", () => {
  assert.equal(missingDeno("deno").message, "Cannot find deno on PATH");
  assert.match(missingDeno().hint, /https:\/\/deno\.com$/);
});
