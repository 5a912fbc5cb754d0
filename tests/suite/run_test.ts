import assert from "node:assert/strict";
import { inLaunchScope } from "../../src/execution/launch_scope.ts";
import { discover, run } from "../../src/suite/run.ts";
import { isFile } from "../../src/system/files.ts";
import { eventually, isRunning } from "../processes.ts";
import { REPOSITORY } from "../project.ts";
import { ASSERT, statuses, suite } from "./suites.ts";

Deno.test("globals, the project's import map and a copy of mod.ts from a URL all work", async () => {
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    return new Response(Deno.readTextFileSync(REPOSITORY + new URL(url).pathname), {
      headers: { "content-type": "application/typescript" },
    });
  });
  const host = `127.0.0.1:${server.addr.port}`;
  using p = suite({
    "deno.json": { imports: { "@parity": `http://${host}/mod.ts`, "@one": "./one.ts" }, lock: false },
    "one.ts": "export default 1;",
    "parity/a_test.ts": `${ASSERT}import { test as it } from "@parity";\nimport one from "@one";
      it("imported", () => assert.equal(one, 1));\ntest("global", () => {});`,
  }, { permissions: { net: [host] } });
  const { cases, broken } = await discover({ config: p.config });
  assert.deepEqual([broken, cases.map(({ description, line }) => [description, line])], [[], [["imported", 4], [
    "global",
    5,
  ]]]);
  assert.deepEqual(statuses((await run({ config: p.config })).results), { imported: "pass", global: "pass" });
});

Deno.test("an abort ends the workers, and rejects with its reason", async () => {
  const source = 'test("a", () => { Deno.writeTextFileSync("pid", `${Deno.pid}`); for (;;); });';
  using p = suite({ "parity/a_test.ts": source }, { permissions: { write: true } });
  const stop = new AbortController();
  const running = run({ config: p.config, signal: stop.signal });
  const pid = await eventually(() => isFile(p.path("pid")) && p.read("pid"), "the case runs");
  stop.abort(new Error("enough"));
  await assert.rejects(running, /enough/);
  assert.ok(!isRunning(pid));
});

Deno.test("a run takes nothing from the scope of other work, into which Deno may put a request handler", async () => {
  const body = `() => assert.equal(Deno.env.get("OTHER"), undefined)`;
  using p = suite({ "parity/a_test.ts": `${ASSERT}test("plain", ${body});` }, { permissions: { env: ["OTHER"] } });
  const other = { sandbox: { launch: () => assert.fail("in another's sandbox") }, env: { OTHER: "1" } };
  assert.ok((await inLaunchScope(other, () => run({ config: p.config }))).passed);
});
