import assert from "node:assert/strict";
import { run } from "../../src/suite/run.ts";
import { ASSERT, statuses, suite } from "./suites.ts";

Deno.test("with test.sandbox, even a program that a case starts cannot write to the project", async () => {
  const source = `${ASSERT}test("confined", () => {
    assert.equal(Deno.env.get("PARITY_WORKER_ID"), "1");
    new Deno.Command("sh", { args: ["-c", "echo >made"] }).outputSync();
  });`;
  for (const sandbox of ["bubblewrap", undefined]) {
    using p = suite({ "parity/a_test.ts": source }, { sandbox, permissions: { run: true } });
    assert.deepEqual(statuses((await run({ config: p.config, workers: 1 })).results), { confined: "pass" });
    assert.equal(p.list().includes("made"), !sandbox);
  }
});

const SCENARIOS = {
  "returns": "() => 1",
  "awaits": "() => new Promise((resolve) => setTimeout(resolve, 1))",
  "fails an assertion": "() => assert.equal(1, 2)",
  "fails one later": "async () => { await 0; assert.ok(false); }",
  "throws": "() => { throw new TypeError(); }",
  "throws text": '() => { throw "text"; }',
  "rejects": "() => Promise.reject(new Error())",
  "expects a throw": "() => assert.throws(() => JSON.parse(''))",
};

Deno.test("the same cases pass, fail and are skipped as under Deno.test and node:test", async () => {
  const file = (call, skip) =>
    ASSERT + Object.entries(SCENARIOS).map(([name, body]) => `${call}("${name}", ${body});\n`).join("") +
    `${call}("skipped", ${skip}, () => assert.fail());\n`;
  using p = suite({
    "parity/a_test.ts": file("test", '{ tags: ["skip"] }'),
    "deno.mjs": file("Deno.test", "{ ignore: true }"),
    "node.mjs": `import test from "node:test";\n${file("test", "{ skip: true }")}`,
  });
  const verdictsOf = async (program, ...args) => {
    const { stdout } = await new Deno.Command(program, { args, cwd: p.root }).output();
    const lines = new TextDecoder().decode(stdout).matchAll(/^(not )?ok \d+ - (.*?)( # SKIP)?$/gm);
    return Object.fromEntries(lines.map(([, not, name, skip]) => [name, skip ? "skip" : not ? "fail" : "pass"]));
  };
  const { results } = await run({ config: p.config });
  const ours = statuses(results.map(({ test, status }) => ({ test, status: status.replace("error", "fail") })));
  assert.equal(results.length, 9);
  assert.deepEqual(await verdictsOf(Deno.execPath(), "test", "--reporter=tap", "deno.mjs"), ours);
  assert.deepEqual(await verdictsOf("node", "--test", "--test-reporter=tap", "node.mjs"), ours);
});
