import assert from "node:assert/strict";
import { fileArgument, misplacesLines, readOptions } from "../../../src/runners/node/options.ts";

Deno.test("paths only choose the files, and reporters and thresholds are set aside", () => {
  const words = ["--test", "--import", "tsx", "--test-reporter", "dot", "--test-coverage-lines=90", "test/*.ts"];
  assert.deepEqual(readOptions(words), {
    listing: ["--import", "tsx", "test/*.ts"],
    running: ["--import", "tsx"],
    unloaded: undefined,
    thresholds: ["--test-coverage-lines=90"],
    serialBecause: undefined,
    settingsFiles: [],
  });
});

Deno.test("unloaded sources are measured apart, with the same filters", () => {
  const words = ["--test-coverage-include-all", "--test-coverage-exclude", "gen/**"];
  const { running, unloaded } = readOptions(words);
  assert.deepEqual([running, unloaded], [words.slice(1), words]);
});

Deno.test("options that rule out parallel files are recognised", () => {
  for (const word of ["--test-global-setup=a.js", "--test-concurrency=1", "--test-isolation=none"]) {
    const { serialBecause, listing } = readOptions([word]);
    assert.deepEqual([serialBecause, listing], [word, []]);
  }
  assert.equal(readOptions(["--test-concurrency=4"]).serialBecause, undefined);
});

Deno.test("watching and sharding are refused", () => {
  for (const word of ["--watch", "--test-shard=1/2"]) assert.throws(() => readOptions([word]), /Cannot use/);
});

Deno.test("a file's name is escaped only where Node reads it as a glob", () => {
  assert.deepEqual([20, 22].map((major) => fileArgument("[a]*.js", major)), ["[a]*.js", "[[]a][*].js"]);
});

Deno.test("a loader's lines are trusted only where Node applies source maps", () => {
  const mapped = "--import tsx --enable-source-maps";
  const cases = [["--no-warnings", 20], [mapped, 20], [mapped, 22], ["-r hook", 22]];
  assert.deepEqual(cases.map((given) => misplacesLines(...given)), [false, true, false, true]);
});
