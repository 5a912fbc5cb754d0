// What runners, models and browsers send. A test can print into a runner's output, and a kill can cut it off.
import assert from "node:assert/strict";
import { v } from "../../src/config/validator.ts";
import { codeIn, jsonIn, prose, UnusableReply } from "../../src/generate/models/replies.ts";
import { startPortal } from "../../src/portal/serve.ts";
import { depInfoOf } from "../../src/runners/cargo/dep_info.ts";
import * as libtest from "../../src/runners/cargo/libtest.ts";
import { auditEntries } from "../../src/runners/deno/audit.ts";
import { FunctionLines } from "../../src/runners/deno/functions.ts";
import { readTestLog } from "../../src/runners/go/test_log.ts";
import * as go from "../../src/runners/go/test_output.ts";
import { launchWithEvents } from "../../src/runners/hook_channel.ts";
import { project } from "../project.ts";
import { recordedTill } from "../till.ts";
import { fuzz } from "./kit.ts";

const GO_OUTPUT =
  "\x16=== RUN   TestA\n    a_test.go:7: wrong\n\x16--- FAIL: TestA (0.01s)\n\x16--- PASS: TestB/c (1.50s)\nFAIL\n";
const GO_LOG = "# test log\ngetenv HOME\nopen testdata/a.json\nchdir /tmp\nstat b\n";
const LIBTEST =
  "\nrunning 2 tests\ntest a::b ... ok\ntest c - should panic ... FAILED\n\nfailures:\n\ntest result: FAILED. 1 passed;\n";
const DEP_INFO = "target/a.d: src/lib.rs src/a\\ b.rs\n\nsrc/lib.rs:\nsrc/a\\ b.rs:\n\n# env-dep:RATE=2\n";
const AUDIT = [
  ...[["env", "PARITY started 1"], ["env", "PARITY process git%20a"], ["env", null], ["env", "TZ"]],
  ...[["read", "data/a.json"], ["read", "file:///a/b.ts"], ["net", "localhost:80"], ["ffi", "a.so"]],
].map(([permission, value]) => `${JSON.stringify({ v: 1, permission, value })}\n`).join("");
const MAP = JSON.stringify({ version: 3, sources: ["a.ts"], names: [], mappings: "AAAA,OAAO,SAAS;EACd,OAAO;AACT" });

Deno.test("damaged output of Go, Cargo and Deno is read as far as it goes", async () => {
  using p = project();
  const artifact = { filenames: [p.path("a-0123456789abcdef")], target: { name: "a" } };
  const scene = { cwd: p.root, modules: new Set(), mayChangeFolder: true, mayRun: true };
  const readers = new Map([
    [GO_OUTPUT, (text) => [go.casesIn(text), go.readable(text)]],
    [GO_LOG, (text) => readTestLog(text, p.root)],
    [LIBTEST, (text) => [libtest.casesIn(text), libtest.isCutShort(text), libtest.hasRunAnything(text)]],
    [DEP_INFO, (text) => (p.write({ "a-0123456789abcdef.d": text }), depInfoOf(artifact, p.root))],
    [AUDIT, (text) => auditEntries(text, scene)],
    [MAP, (text) => {
      const map = new TextEncoder().encode(text).toBase64();
      p.write({
        "file/a.ts.js": `function a() {\n  return;\n}\n//# sourceMappingURL=data:application/json;base64,${map}`,
      });
      return new FunctionLines(p.root).of("/a.ts", [0, 20]);
    }],
  ]);
  const samples = [...readers.keys()].map((sample) => [sample, sample]);
  await fuzz(samples, 480, (text, sample) => readers.get(sample)(text));
});

Deno.test("a hook's damaged events are handed on, or refused by name", async () => {
  using p = project();
  const launch = {
    command: ["sh", "-c", 'cat given >>"$PARITY_EVENTS"'],
    cwd: p.root,
    signal: new AbortController().signal,
  };
  await fuzz([["events", '{"type":"start","test":"a"}\n{"type":"end","ms":12}\n']], 15, (text) => {
    p.write({ given: text });
    return launchWithEvents(launch, p.root, ({ type }) => type);
  }, /events-\w+\.jsonl/);
});

Deno.test("a model's damaged reply is used, or is unusable", async () => {
  const plan = JSON.stringify({ subtasks: [{ description: "Check it." }] });
  const schema = v.object({ subtasks: v.array(v.object({ description: prose(100) })) });
  const replies = [["bare", plan], ["fenced", `Here it is.\n\n\`\`\`json\n${plan}\n\`\`\`\nAnd {more}.\n`]];
  await fuzz(replies, 150, (text) => jsonIn(text, schema), UnusableReply);
  await fuzz(replies.slice(1), 150, codeIn, UnusableReply);
});

Deno.test("the portal answers any path, and gives no file for it", async () => {
  using p = await recordedTill({ files: { "log/secret": "hunter2" } });
  await using portal = await startPortal({ config: p.config });
  const { port, search } = new URL(portal.url);
  const paths = [
    "/chunk?snapshot=1&name=../log/secret",
    "/%2e%2e/log/secret?a=1",
    "/task?id=../../log/secret",
    "/log?id=a&run=1",
  ];
  await fuzz(paths.map((path) => [path, path]), 100, async (path) => {
    const url = new URL(`http://127.0.0.1:${port}/${path.slice(1, 5_000).replaceAll("#", "")}&${search.slice(1)}`);
    const response = await fetch(url, { redirect: "manual" });
    assert.doesNotMatch(await response.text(), /hunter2|^\s+at /m);
    assert.ok(response.status < 500);
  });
});
