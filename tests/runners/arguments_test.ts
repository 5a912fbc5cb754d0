import assert from "node:assert/strict";
import { refuseOptions, splitArguments, valuesOf, wordsOf } from "../../src/runners/arguments.ts";

const split = (...words) => splitArguments(words, (name) => name === "--filter" || name === "-c");

Deno.test("an option's value is not taken for a path", () => {
  const args = split("a", "--filter", "b", "--quiet", "c", "--filter=d=e", "-c", "--quiet", "--", "f", "--filter=g");
  assert.deepEqual(args.paths, ["a", "c"]);
  assert.deepEqual(valuesOf(args, "--filter", "-c"), ["b", "d=e"]);
  assert.deepEqual(wordsOf(args, (name) => name === "--filter"), ["--filter", "b", "--filter=d=e"]);
  assert.deepEqual(args.rest, ["--", "f", "--filter=g"]);
});

Deno.test("a refused option is quoted as it was written", () => {
  assert.throws(() => refuseOptions(split("--filter", "b"), /^--filter$/, "Drop it."), {
    message: 'Cannot use "--filter b" in test.args',
    hint: "Drop it.",
  });
  assert.doesNotThrow(() => refuseOptions(split("--", "--filter"), /^--filter$/, "Drop it."));
});
