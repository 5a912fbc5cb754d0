import assert from "node:assert/strict";
import { history } from "../../src/impact/history.ts";
import { ingest } from "../../src/impact/ingest.ts";
import { spawnParity } from "../cli.ts";
import { REPOSITORY } from "../project.ts";
import { till } from "../till.ts";

const PAYLOAD = { version: 1, runId: "r", results: [{ test: ".\\tests\\a.js", status: "pass" }] };
const XML = '<testsuite><testcase classname="tests/tax.test.js" name="a" time="0.5"/></testsuite>';

Deno.test("a payload or JUnit XML is read as users save it, and a repeat is a duplicate", async () => {
  const utf16 = Uint8Array.from([0xff, 0xfe, ...[...XML].flatMap((letter) => [letter.charCodeAt(0), 0])]);
  using p = till({
    files: { "a.json": `\ufeff${JSON.stringify(PAYLOAD)}\r\n`, "a.xml": `\n${XML}`, "wide.xml": utf16 },
  });
  const add = (source, runId) => ingest({ config: p.config, source, runId });
  assert.deepEqual(await add(p.path("a.json")), { runId: "r", duplicate: false, results: 1 });
  assert.equal((await add(PAYLOAD, "r")).duplicate, true);
  await add(p.path("a.xml"), "x");
  await assert.rejects(add(p.path("wide.xml"), "y"), /it is UTF-16/);
  const results = [p.path("tests/a.js"), "/elsewhere/b.js"].map((test) => ({ test, status: "fail" }));
  await add({ version: 1, results }, "z");
  const tests = history({ config: p.config }).tests.map(({ test, runs }) => `${test.replaceAll("../", "")} ${runs}`);
  assert.deepEqual(tests, ["elsewhere/b.js 1", "tests/a.js 2", "tests/tax.test.js 1"]);
});

Deno.test("TIA-RUN-005 bad input is refused whole, before there is a store", async () => {
  using p = till({ files: { "torn.json": '{"version": 1', "list.json": "[]", "a.xml": XML, "a.json": PAYLOAD } });
  const refusals = [
    ["torn.json", undefined, /torn.json: it is neither JSON nor XML/],
    ["list.json", undefined, /must be a JSON object/],
    ["missing", undefined, /there is no such file/],
    ["a.xml", undefined, /runId is missing/],
    ["a.json", "other", /its runId is not the one given/],
  ];
  for (const [name, runId, message] of refusals) {
    await assert.rejects(ingest({ config: p.config, source: p.path(name), runId }), message);
  }
  await assert.rejects(
    ingest({ config: p.config, source: `${REPOSITORY}/fixtures/cases/junit/truncated.xml`, runId: "r" }),
    /JUnit/,
  );
  assert.ok(!p.list().includes(".parity"));
});

Deno.test("TIA-RUN-005 of processes that race with one run into a new store, one writes", async () => {
  using p = till({ files: { "a.json": PAYLOAD } });
  const ends = await Promise.all(
    [1, 2, 3, 4].map(() => spawnParity(p.root, ["ingest", "a.json", "--format=json"]).ended),
  );
  assert.deepEqual(ends.map(({ stdout, stderr }) => stderr || JSON.parse(stdout).duplicate).sort(), [
    false,
    true,
    true,
    true,
  ]);
  assert.equal(history({ config: p.config }).tests[0].runs, 1);
});
