import assert from "node:assert/strict";
import { readJunit } from "../../src/coverage/junit.ts";
import { project, REPOSITORY } from "../project.ts";

const CASES = `${REPOSITORY}/fixtures/cases/junit`;

async function read(xml) {
  using made = project({ "junit.xml": xml });
  return await readJunit(made.path("junit.xml"));
}

for (const [name, expected] of Object.entries(JSON.parse(Deno.readTextFileSync(`${CASES}/expected.json`)))) {
  Deno.test(`the JUnit case ${name} gives its expected counts`, async () => {
    const reading = readJunit(`${CASES}/${name}`);
    if (expected.error) return await assert.rejects(reading, { name: "ParityError", message: RegExp(expected.error) });
    const cases = await reading;
    const counts = ["pass", "fail", "error", "skip"].map((kind) => cases.filter((c) => c.outcome === kind).length);
    assert.deepEqual(counts, [expected.passed, expected.failed, expected.errors, expected.skipped]);
    assert.equal(cases.length, expected.tests);
  });
}

Deno.test("an error outranks a failure, and a case inherits the file of its suite", async () => {
  const cases = await read(`<testsuites><testsuite file="a.php"><testsuite>
    <testcase name="one" classname="A" time="1,200.5"><skipped/><failure>no</failure>
      <error message="Boom"><![CDATA[at <a>]]></error></testcase>
    </testsuite></testsuite><testcase name="two" time="0,25"/></testsuites>`);
  assert.deepEqual(cases, [
    { name: "one", classname: "A", file: "a.php", outcome: "error", durationMs: 1_200_500, message: "Boom\nat <a>" },
    { name: "two", classname: "", file: undefined, outcome: "pass", durationMs: 250, message: "" },
  ]);
});

Deno.test("a message loses its colours, does not repeat its summary, and is bounded", async () => {
  const [coloured, long] = await read(`<testsuite>
    <testcase><failure message="red">&#x1B;[31mred\x1b[0m</failure><failure>again</failure></testcase>
    <testcase><failure>${"x".repeat(100_000)}</failure></testcase></testsuite>`);
  assert.equal(coloured.message, "red\nagain");
  assert.equal(long.message.length, 16_384);
});

Deno.test("an empty file or another kind of XML is not a report without cases", async () => {
  await assert.rejects(read(""), /JUnit report .*junit\.xml: .*cut off/);
  await assert.rejects(read("<coverage/>"), /<coverage> does not start a JUnit report/);
});
