import assert from "node:assert/strict";
import { openLab } from "../../src/vet/lab.ts";
import { store } from "./kit.ts";

const { signal } = new AbortController();

Deno.test("a forced sandbox replaces the settings of every suite", async () => {
  using p = store({}, { permissions: { net: true } });
  const sandbox = { settings: { backend: "bubblewrap" }, permissions: {} };
  await using lab = await openLab({ config: p.config, sandbox }, signal);
  assert.deepEqual(lab.suites.map(({ settings }) => [settings.sandbox, settings.permissions]), [[
    sandbox.settings,
    {},
  ]]);
  assert.deepEqual(lab.owned.get("tests/cart.test.js"), ["src/cart.js"]);
});

Deno.test("a candidate is in its own copy alone", async () => {
  using p = store();
  await using lab = await openLab({ config: p.config }, signal);
  assert.equal(Deno.readTextFileSync(`${lab.newCopy({ path: "new/x.js", text: "x" }).root}/new/x.js`), "x");
  assert.throws(() => Deno.statSync(`${lab.plainCopy().root}/new`));
  assert.ok(!p.list().includes("new"));
});

Deno.test("after an edit during the run, nothing is stored", async () => {
  using p = store();
  const notices = [];
  const onEvent = ({ type, message }) =>
    type === "plan" ? p.write({ "run.sh": `${p.read("run.sh")}\n` }) : notices.push(message);
  assert.equal((await p.cart({ onEvent })).verdict, "accept");
  assert.equal(notices.filter((notice) => /changed during this run/.test(notice)).length, 1);
  assert.deepEqual(JSON.parse(p.read(`.parity/vet/findings/${p.list(".parity/vet/findings")[0]}`)).content.mutants, []);
});
