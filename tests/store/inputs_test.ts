import assert from "node:assert/strict";
import {
  describeInput,
  entryInput,
  folderOfEntry,
  inputName,
  isFileInput,
  variableOf,
} from "../../src/store/inputs.ts";

Deno.test("a file, a folder and a variable of one name stay apart", () => {
  const names = ["file", "module", "directory", "env"].map((kind) => inputName(kind, "A"));
  assert.deepEqual(names.map(describeInput), ["A", "A", "the listing of A/", "the variable A"]);
  assert.deepEqual(names.map(isFileInput), [true, true, false, false]);
  assert.deepEqual(names.map(variableOf), [undefined, undefined, undefined, "A"]);
  assert.equal(inputName("directory", ""), "./");
});

Deno.test("an absent entry is known by its folder and a hash", () => {
  const name = entryInput("../data", "Secret");
  assert.deepEqual([name, /secret/i.test(name)], [entryInput("../data", "secret"), false]);
  assert.deepEqual([folderOfEntry(name), folderOfEntry("a/b"), isFileInput(name)], ["../data", undefined, false]);
  assert.deepEqual(["", "../data/Secret"].map((digest) => describeInput(name, digest)), [
    "a path in ../data/",
    "../data/Secret",
  ]);
});
