import assert from "node:assert/strict";
import { Pool } from "../../src/suite/pool.ts";
import { eventually, isRunning } from "../processes.ts";
import { suite } from "./suites.ts";

const PID = "console.log(Deno.pid);";

Deno.test("a worker is kept until it is tainted or dead, and a file that cannot load costs no other", async () => {
  const files = {
    "a.ts": PID,
    "broken.ts": "let = =",
    "stubs.ts": `${PID} globalThis.fetch = null;`,
    "real.ts": `${PID} if (!fetch) throw new Error("stubbed"); test("a", () => { ${PID} });`,
    "exits.ts": "Deno.exit(3);",
  };
  using p = suite(files);
  await using pool = new Pool(p.place, Object.keys(files), assert.fail);
  const first = await pool.load(1, "a.ts");
  assert.match((await pool.load(1, "broken.ts")).error.message, /SyntaxError/);
  assert.equal((await pool.load(1, "stubs.ts")).output, first.output);
  const second = await pool.load(1, "real.ts");
  assert.ok(second.answer && second.output !== first.output);

  Deno.kill(Number(second.output), "SIGKILL");
  await eventually(() => !isRunning(Number(second.output)), "the worker is dead");
  const request = { type: "run", file: "real.ts", index: 0, test: second.answer.cases[0].declaration, seconds: 60 };
  assert.equal((await pool.ask(1, { file: "real.ts", shared: ["a.ts"] }, request)).answer.status, "pass");
  await pool.drain();
  assert.equal((await pool.load(1, "exits.ts")).error.message, "The worker exited with code 3");
});

Deno.test("a beforeWorker hook that hangs is waited for once", async () => {
  using p = suite({ "a.ts": "beforeWorker(() => { for (;;); });" });
  await using pool = new Pool({ ...p.place, timeoutSeconds: 0.01 }, ["a.ts"], assert.fail);
  const ask = (worker) =>
    pool.ask(worker, { file: "a.ts", shared: ["a.ts"] }, { type: "compare", name: "", values: [] });
  const { error } = await ask(1);
  assert.equal(error.message, "Timed out after 0.01 s in a beforeWorker hook");
  assert.equal((await ask(2)).error, error);
});
