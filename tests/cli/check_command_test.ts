import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { measuredShop } from "../shop.ts";

const failing = () => measuredShop({ structure: { rules: [{ "matched-coverage": { min: 60 } }] } });

Deno.test("a failure exits 1 and is named in every format", async () => {
  using p = failing();
  for (const format of ["table", "json", "github", "markdown", "junit", "gitlab"]) {
    const { code, stdout, stderr } = await parity(p, "check", "--format", format);
    assert.deepEqual([code, stderr], [1, ""], format);
    assert.match(stdout, /app\/Cart\.php[^]*below minimum 60%|below minimum 60%[^]*app\/Cart\.php/, format);
  }
});

Deno.test("--update-baseline passes, and later checks mark what it tolerates", async () => {
  using p = failing();
  const { code, stderr } = await parity(p, "check", "--update-baseline");
  assert.deepEqual([code, stderr], [0, "Wrote today's failures to parity-baseline.json. Commit it.\n"]);
  assert.match((await parity(p, "check")).stdout, /\| 50%\* [^]*2 passed \(1 through the baseline/);
});

Deno.test(
  "a file name that is not UTF-8 still gives a whole document",
  { ignore: Deno.build.os !== "linux" },
  async () => {
    using p = measuredShop();
    new Deno.Command("sh", { args: ["-c", "touch \"$(printf 'app/Caf\\351.php')\""], cwd: p.root }).outputSync();
    assert.equal((await parity(p, "check", "--format=json")).json().structures[0].files[0].source, "app/Caf\ufffd.php");
  },
);
