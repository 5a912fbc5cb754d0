import assert from "node:assert/strict";
import { readArtifact } from "../../../src/coverage/artifact.ts";
import { project } from "../../project.ts";
import { outline, testCorpus, testsOf } from "../reading.ts";
import { phpunitFolder, phpunitIndex, phpunitPart } from "../writers.ts";

testCorpus("phpunit-xml");

const read = (made) => readArtifact(made.path("xml"), { root: made.root });

Deno.test("PHPUnit's rounded 100 is 99.99, and its 0 for an interface is 100", async () => {
  using made = project({
    "a.php": "",
    "i.php": "",
    "xml/index.xml": phpunitIndex(["a.xml", "i.xml"], "100.00"),
    "xml/a.xml": phpunitPart("a.php", Array.from({ length: 25_000 }, (_, index) => [index + 1, index]), "100.00"),
    "xml/i.xml": phpunitPart("i.php", [], "0"),
  });
  const { files, statedPercent } = await read(made);
  assert.deepEqual([statedPercent, files.get("a.php").statedPercent, files.get("i.php").statedPercent], [
    99.99,
    99.99,
    100,
  ]);
});

Deno.test("a part may not lie outside the folder, by path or by link", async () => {
  using made = project({ "a.php": "", "a.xml": phpunitPart("a.php", [[1, 1]]), "xml/index.xml": "" });
  Deno.symlinkSync("../a.xml", made.path("xml/link.xml"));
  for (const href of ["../a.xml", "..\\a.xml", made.path("a.xml"), "link.xml"]) {
    made.write({ "xml/index.xml": phpunitIndex([href]) });
    await assert.rejects(read(made), /xml\/index.xml: its part .* lies outside its folder/);
  }
});

Deno.test("a folder large enough for workers reads the same, and names its first broken part", async () => {
  const folder = phpunitFolder([["a.php", [[1, 1], [2, 0]]], ["b.php", [[3, 1]]], ["c.php", [[4, 0]]]]);
  using made = project({ "a.php": "", "b.php": "", "c.php": "", ...folder });
  made.write({ "xml/0.xml": folder["xml/0.xml"] + " ".repeat(2 ** 24) });
  const coverage = await read(made);
  assert.deepEqual(outline(coverage), { "a.php": "1 of #2", "b.php": "3 of #1", "c.php": "of #1" });
  assert.deepEqual(testsOf(coverage, "b.php"), { "T::t3": "3" });
  made.write({ "xml/1.xml": "<phpunit>", "xml/2.xml": "<" });
  await assert.rejects(read(made), /index.xml: 1.xml: line 1: the XML is cut off/);
});
