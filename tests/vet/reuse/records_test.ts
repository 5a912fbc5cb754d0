import assert from "node:assert/strict";
import { listFiles } from "../../../src/system/files.ts";
import { latestFindings } from "../../../src/vet/reuse/records.ts";
import { spawnParity } from "../../cli.ts";
import { project } from "../../project.ts";
import { store } from "../kit.ts";

Deno.test("a second vet runs no test, until an input changes or a record is damaged", async () => {
  using p = store();
  const first = await p.cart();
  p.ran();
  assert.deepEqual(await p.cart(), { ...first, isReused: true });
  assert.deepEqual(p.ran(), []);
  assert.deepEqual([...latestFindings(p.root).keys()], ["tests/cart.test.js"]);
  assert.equal((await p.cart({ cache: false })).isReused, false);
  p.write({ "data.txt": "new" });
  assert.equal((await p.cart()).isReused, false);
  for (const path of listFiles(p.path(".parity/vet"))) p.write({ [`.parity/vet/${path}`]: "{" });
  assert.deepEqual(await p.cart(), first);
});

Deno.test("a variable's value is never stored, even if a test prints it", async () => {
  using p = store({ "tests/cart.test.js": 'echo "$TOKEN"; [ -f once ] || { : >once; false; }' });
  const { stdout } = await spawnParity(p.root, ["vet", "tests/cart.test.js"], { TOKEN: "hunter2" }).ended;
  assert.match(stdout, /flaky[^]*hunter2/);
  for (const path of listFiles(p.path(".parity"))) assert.doesNotMatch(p.read(`.parity/${path}`), /hunter2/);
});

Deno.test("results are not written through a link", async () => {
  using outside = project();
  using p = store({ ".parity/x": "" });
  Deno.symlinkSync(outside.root, p.path(".parity/vet"));
  await assert.rejects(p.cart(), /Refusing symlink/);
  assert.deepEqual(outside.list(), []);
});
