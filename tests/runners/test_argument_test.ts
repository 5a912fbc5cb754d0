import assert from "node:assert/strict";
import { testArgument } from "../../src/runners/test_argument.ts";

Deno.test("a test is named from the runner's folder, and never looks like an option", () => {
  const context = { root: "/p", cwd: "/p/web" };
  assert.deepEqual(["web/a/b.ts", "t/b.ts", "web/-x.ts"].map((test) => testArgument(context, test)), [
    "a/b.ts",
    "../t/b.ts",
    "./-x.ts",
  ]);
});
