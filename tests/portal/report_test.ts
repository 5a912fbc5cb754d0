import assert from "node:assert/strict";
import { writeReport } from "../../src/portal/report.ts";
import { project } from "../project.ts";
import { measuredShop } from "../shop.ts";

Deno.test("a report goes beneath .parity/ or where it is told to, with the same bytes for the same project", async () => {
  using p = measuredShop();
  const { bytes, ...report } = await writeReport({ config: p.config });
  assert.deepEqual(report, { output: p.path(".parity/report.html"), passed: true, sources: 2, tests: 2 });
  assert.equal(bytes, Deno.statSync(report.output).size);
  assert.deepEqual(p.list(".parity"), [".gitignore", "report.html"]);
  await writeReport({ config: p.config, output: p.path("new/folder/a.html") });
  assert.equal(p.read("new/folder/a.html"), p.read(".parity/report.html"));
});

Deno.test("a report replaces no folder, and writes through no link", async () => {
  using outside = project({ "kept": "kept" });
  using p = measuredShop({ files: { ".parity/.gitignore": "*" } });
  Deno.symlinkSync(outside.path("kept"), p.path(".parity/report.html"));
  await assert.rejects(writeReport({ config: p.config }), /Refusing symlink/);
  for (const output of [p.path("app"), `${p.root}/new/`, p.path(".parity/report.html"), ""]) {
    await assert.rejects(writeReport({ config: p.config, output }), /not a regular file/);
  }
  assert.equal(outside.read("kept"), "kept");
});
