import assert from "node:assert/strict";
import { inline, list } from "../../src/setup/yaml.ts";
import { trial } from "./trial.ts";

Deno.test("any folder name comes back from the file as it is", async () => {
  const names = [
    "true",
    "NULL",
    "1e3",
    "0x1",
    "~",
    "a: b",
    "a #b",
    "a,b",
    "- a",
    "-",
    "'",
    '"',
    "*a",
    "@a",
    "é\x7f\x85",
    "a\nb",
    "a ",
  ];
  const files = names.flatMap((name) => ["go.mod", "a.go", "a_test.go"].map((file) => [`${name}/${file}`, ""]));
  const { config } = await trial("", Object.fromEntries(files));
  const read = config.structures.map(({ name, sourceFolder, test }) => [name, sourceFolder, test.cwd]);
  assert.deepEqual(read, names.toSorted().map((name) => [name, name, name]));
});

Deno.test("plain words stay unquoted, and a long list takes a line for each item", () => {
  assert.equal(inline({ a: [".ts", "--flag", "", ".5", 1, true] }), '{ a: [.ts, --flag, "", ".5", 1, true] }');
  assert.equal(list("k", Array(30).fill("word")).length, 31);
  assert.deepEqual(list("k", []), []);
});
