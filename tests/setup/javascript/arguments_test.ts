import assert from "node:assert/strict";
import { onlyOptions, withoutOptions } from "../../../src/setup/javascript/arguments.ts";

Deno.test("only the named options are kept, unless they need a shell", () => {
  const args = "run -c a.js --dom --reporter dot -c $X".split(" ");
  assert.deepEqual(onlyOptions(args, /^-c$/, /^--dom$/), ["-c", "a.js", "--dom"]);
});

Deno.test("a dropped option takes its value along, and nothing else", () => {
  const args = "-R dot a -R=dot b --bail c --grep $X".split(" ");
  assert.deepEqual(withoutOptions(args, /^(-R|--bail)$/, /^-R/), ["a", "b", "c"]);
});
