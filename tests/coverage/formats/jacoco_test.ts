import { refuses, testCorpus } from "../reading.ts";

testCorpus("jacoco");

Deno.test("a JaCoCo report of classes without line numbers is refused", () => {
  const file = '<sourcefile name="a.c"><counter type="INSTRUCTION" missed="4" covered="0"/></sourcefile>';
  return refuses(`<report><package name="">${file}</package></report>`, /totals but no lines/);
});
