import assert from "node:assert/strict";
import { readPart } from "../../../src/coverage/formats/phpunit_part.ts";
import { project } from "../../project.ts";

Deno.test("a part gives its own totals and each test's lines, however they are spelt", () => {
  using made = project({
    part: `<phpunit><file name="A.php" path="/x"><totals><lines executable="3" percent="66.67"/></totals>
      <class><totals><lines executable="9"/></totals></class>
      <coverage><line nr="2">
        <covered by="T::a"/>
        <covered by="T::b with &quot;x&quot;"/>
      </line><line nr="3"><covered by="T::a" count="2"/></line><line nr="4"/></coverage>
      <source><line no="1"/></source></file></phpunit>`,
  });
  const byTest = new Map([["T::a", [2, 3]], ['T::b with "x"', [2, 2]]]);
  assert.deepEqual(readPart(made.path("part")), {
    name: "A.php",
    folder: "/x",
    coverage: { executableCount: 3, covered: [2, 3], byTest, statedPercent: 66.67 },
  });
});

Deno.test("a part without totals is refused", () => {
  using made = project({ part: '<phpunit><file name="A.php"/></phpunit>' });
  assert.throws(() => readPart(made.path("part")), /no <file> with line totals/);
});
