import assert from "node:assert/strict";
import { API_KEY } from "../../../src/suite/worker/api_key.ts";
import { serve } from "../../../src/suite/worker/serve.ts";
import { Wire } from "../../../src/suite/worker/wire.ts";
import { project } from "../../project.ts";

Deno.test("a worker loads, prepares, compares and runs, and takes no other file once one has left a mark", async () => {
  using p = project({
    "a.js": `beforeWorker(({ workerId }) => { globalThis.mark = workerId; });
      registerResource("n", { conflictsWith: (mine, theirs) => mine === theirs + 1 });
      test("marks", () => { if (mark++ !== 7) throw new Error("no hook ran"); });`,
    "b.js": 'Promise.reject(new Error("unhandled"));',
  });
  const socket = p.path("s");
  using listener = Deno.listen({ transport: "unix", path: socket });
  const importers = Object.fromEntries(["a.js", "b.js"].map((file) => [file, () => import(p.path(file))]));
  const serving = serve({ root: p.root, address: { path: socket }, workerId: 7, variables: [] }, importers);
  const connection = await listener.accept();
  const wire = new Wire(connection);
  const ask = (type, more) => (wire.send({ type, ...more }), wire.receive());

  assert.equal((await ask("load", { file: "b.js" })).error.message, "unhandled");
  const { declaration: test } = (await ask("load", { file: "a.js" })).answer.cases[0];
  assert.equal((await ask("prepare", { files: ["a.js"] })).type, "answer");
  assert.deepEqual((await ask("compare", { name: "n", values: [1, 2, 9] })).answer, [[0, 1]]);
  const run = (index) => ask("run", { file: "a.js", index, test, seconds: 60 });
  assert.equal((await run(0)).answer.status, "pass");
  assert.match((await run(1)).error.message, /declares other cases/);
  const neighbour = { file: "a.js", index: 0, test: { ...test, description: "same line" }, seconds: 60 };
  assert.match((await ask("run", neighbour)).error.message, /declares other cases/);
  assert.equal((await ask("load", { file: "b.js" })).type, "tainted");
  assert.equal((await ask("drain")).type, "answer");
  connection.close();
  await serving;
  for (const key of ["mark", ...Object.keys(globalThis[API_KEY]), API_KEY]) delete globalThis[key];
});
