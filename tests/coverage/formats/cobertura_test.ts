import assert from "node:assert/strict";
import { outline, readContent, refuses, testCorpus } from "../reading.ts";

testCorpus("cobertura");

const packages = (lines) => `<packages><class filename="a.c"><lines>${lines}</lines></class></packages>`;

Deno.test("a Cobertura source may be blank or CDATA, and a line may use nr", async () => {
  for (const source of ["", "\n <![CDATA[.]]>\n"]) {
    const xml = `<coverage><sources><source>${source}</source></sources>${
      packages('<line nr="2" hits="1"/>')
    }</coverage>`;
    assert.deepEqual(outline(await readContent(xml)), { "a.c": "2 of 2" });
  }
});

Deno.test("Cobertura totals without lines, and too many sources, are refused", async () => {
  await refuses(`<coverage line-rate="0.4">${packages("")}</coverage>`, /totals but no lines/);
  const sources = Array.from({ length: 1001 }, (_, index) => `<source>${index}</source>`).join("");
  await refuses(`<coverage><sources>${sources}</sources></coverage>`, /limit of 1000/);
});
