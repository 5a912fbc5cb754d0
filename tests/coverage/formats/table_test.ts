import assert from "node:assert/strict";
import { readContent, refuses } from "../reading.ts";
import { WRITERS } from "../writers.ts";

const FILES = [["p/a.c", [[1, 1]]]];
const PROJECT = { "p/a.c": "", "go.mod": "module m.org/p" };

Deno.test("each format is recognised from its content alone", async () => {
  for (const [format, write] of Object.entries(WRITERS)) {
    assert.equal((await readContent(write(FILES), PROJECT)).format, format);
  }
  await refuses("<phpunit><project><file/></project></phpunit>", /has no path/);
});

Deno.test("comments and declarations before the content do not mislead", async () => {
  assert.equal((await readContent(`<!-- <report> -->${WRITERS.clover(FILES)}`, PROJECT)).format, "clover");
  assert.equal((await readContent(`# a\n\n#b\n${WRITERS.lcov(FILES)}`, PROJECT)).format, "lcov");
  const doctype = '<!DOCTYPE coverage SYSTEM "c.dtd" [\n<!ELEMENT coverage (sources?, packages)>\n]>';
  assert.equal((await readContent(doctype + WRITERS.cobertura(FILES), PROJECT)).format, "cobertura");
  await refuses("# # \n".repeat(5000), /known format/);
});

Deno.test("anything else is refused", async () => {
  for (
    const content of ["<html><body/></html>", '<coverage><file path="a.c"/></coverage>', "[]", '{"total":{}}', "text"]
  ) {
    await refuses(content, /report: it is not a line coverage report in a known format/);
  }
  await refuses(new Uint8Array([0xff, 0xfe, 0x53, 0, 0x46, 0]), /not UTF-8/);
  await refuses('{"files": [', /the JSON is malformed or cut off/);
  await assert.rejects(readContent(""), /is empty/);
});
