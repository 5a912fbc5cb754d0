import assert from "node:assert/strict";
import { assertHas, assertPassed, observe } from "../javascript/observations.ts";
import { denoProject, PASSING } from "./projects.ts";

const ALL = { read: true, write: true, env: true, net: true, run: true };
const test = (body, head = "") => `${head}\nDeno.test("runs", async () => {\n${body}\n});\n`;

Deno.test("a Deno test's modules, reads and functions are told, and its own server is no connection", async () => {
  using tree = denoProject({
    "deno.json": { importMap: "map.json" },
    "map.json": { imports: { rates: "./data/rates.json" } },
    "data/rates.json": "1",
    "data/late.json": "1",
    "data/sub/a.txt": "",
    "src/text.ts": "",
    "src/old.cjs": 'module.exports = require("./old.json");',
    "src/bridge.ts":
      'import { createRequire } from "node:module";\nexport const old = createRequire(import.meta.url)("./old.cjs");',
    "src/old.json": "1",
    "src/pick.ts":
      "type N = number;\n\nexport const pick = (n: N) =>\n  Promise.resolve(n).then((a) => a, (error) => {\n    throw error;\n  });\n",
    "test/plain.test.ts": PASSING,
    "test/reads.test.ts": test(
      `await pick(rates + old + text.length);
      await import("../data/" + "late.json", { with: { type: "json" } });
      await Deno.readTextFile("data/none.txt").catch(() => {});
      [...Deno.readDirSync("data")];
      Deno.env.get("SHOP_ONE");
      const server = Deno.serve({ port: 0, hostname: "127.0.0.1", onListen() {} }, () => new Response());
      await (await fetch("http://127.0.0.1:" + server.addr.port)).text();
      await server.shutdown();
      Deno.chdir("data/sub");
      Deno.readFileSync("a.txt");
      Deno.chdir("../..");`,
      `import rates from "rates" with { type: "json" };
      import text from "../src/text.ts" with { type: "text" };
      import { old } from "../src/bridge.ts";
      import { pick } from "../src/pick.ts";`,
    ),
  }, { permissions: ALL });
  const run = await observe(tree);
  assertPassed(run);
  const { all, "test/plain.test.ts": plain, "test/reads.test.ts": reads } = run.seen;
  assertHas(all.files, "deno.json", "map.json");
  assert.deepEqual(plain.traces, ["modules", "reads", "calls"]);
  assert.deepEqual([plain.modules, plain.files, plain.variables], [
    ["src/one.ts", "test/plain.test.ts"],
    ["deno.json"],
    [],
  ]);
  assert.deepEqual([plain.entered["src/one.ts"], plain.checksTypes, plain.inspectsSource], [[1], false, false]);

  assert.deepEqual(reads.traces, ["modules", "reads", "calls"]);
  assertHas(reads.modules, "data/rates.json", "src/old.cjs", "src/old.json");
  assertHas(reads.files, "src/text.ts", "data/late.json", "data/none.txt", "data/sub/a.txt");
  assertHas(reads.directories, "data");
  assertHas(reads.variables, "SHOP_ONE");
  assert.deepEqual([reads.entered["src/pick.ts"], reads.processes, reads.connections], [[3, 4], [], []]);
});

Deno.test("processes, threads, connections and copies of the environment are told, even of a failed test", async () => {
  using tree = denoProject({
    "src/worker.ts": "self.postMessage(1);",
    "test/command.test.ts": test('new Deno.Command("true", { args: ["secret"] }).outputSync();', PASSING),
    "test/node.test.ts": test('spawnSync("true", { env: {} });', 'import { spawnSync } from "node:child_process";'),
    "test/deno.test.ts": test(
      'Deno.statSync(".");\nnew Deno.Command(Deno.execPath(), { args: ["eval", "1"] }).outputSync();',
    ),
    "test/worker.test.ts": test(`const worker = new Worker(import.meta.resolve("../src/worker.ts"), { type: "module" });
      await new Promise((done) => worker.onmessage = done);
      worker.terminate();`),
    "test/wrong.test.ts": test(
      'String(() => 1);\n({ ...process.env });\nawait Deno.connect({ transport: "unix", path: "nobody.sock" });',
    ),
  }, { permissions: ALL });
  const { seen } = await observe(tree);
  const processes = ["command", "node", "deno", "worker"].map((name) => seen[`test/${name}.test.ts`].processes);
  assert.deepEqual(processes, [["true"], ["node:child_process"], ["deno"], ["worker thread"]]);
  assert.ok(!seen["test/deno.test.ts"].traces.includes("reads"));
  const { connections, copiesEnvironment, inspectsSource, variables } = seen["test/wrong.test.ts"];
  assert.deepEqual([connections.length, copiesEnvironment, inspectsSource, variables.includes("PATH")], [
    1,
    true,
    true,
    false,
  ]);
});
