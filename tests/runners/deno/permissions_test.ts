import assert from "node:assert/strict";
import { GRANTING_OPTIONS, permissionAdvice, permissionFlags } from "../../../src/runners/deno/permissions.ts";

const flags = (permissions) => permissionFlags({ root: "/a,b", cwd: "/a,b/web", settings: { permissions } });

Deno.test("nothing, false and an empty list grant nothing", () => {
  for (const permissions of [undefined, {}, { read: false, net: [], env: undefined }]) {
    assert.deepEqual(flags(permissions), ["--no-prompt", "--deny-ffi"]);
  }
});

Deno.test("paths start at the project root, and names stay names", () => {
  assert.deepEqual(flags({ read: ["data", "/etc"], write: ["web"], run: ["git", "bin/x"], env: ["TZ"], net: true }), [
    "--no-prompt",
    "--allow-read=./../data,/etc",
    "--allow-write=./",
    "--allow-run=git,./../bin/x",
    "--allow-env=TZ",
    "--allow-net",
  ]);
});

Deno.test("an item that Deno would split, or a blank one, is refused", () => {
  for (const permissions of [{ read: ["a,/"] }, { env: ["A,B"] }, { write: [""] }, { net: [" "] }]) {
    assert.throws(() => flags(permissions), /Cannot grant ".*" in test\.permissions\.\w+/);
  }
});

Deno.test("options that grant are told from those that do not", () => {
  const granting = ["-A", "-qR", "-P", "--permission-set", "--allow-all", "--allow-net"];
  const others = ["-q", "-L", "--deny-net", "--allow-import", "--no-check"];
  assert.deepEqual([...granting, ...others].filter((name) => GRANTING_OPTIONS.test(name)), granting);
});

Deno.test("advice names each kind that was missing, and only follows a permission error", () => {
  assert.match(permissionAdvice("Requires env access\nRequires net access to"), /\{ env: true, net: true \}/);
  assert.equal(permissionAdvice("AssertionError"), undefined);
});
