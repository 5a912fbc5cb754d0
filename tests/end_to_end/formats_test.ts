import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { isFile, listFiles } from "../../src/system/files.ts";
import { parity } from "../cli.ts";
import { fixture, REPOSITORY } from "../project.ts";

for (const { name } of Deno.readDirSync(`${REPOSITORY}/fixtures/cases/formats`)) {
  Deno.test(`parity test normalises: ${name}`, async () => {
    using p = fixture(`cases/formats/${name}`, { "probe/A.php": "", "probe/ATest.php": "" });
    const { artifact, files, error } = p.json("expected.json");
    const parts = isFile(p.path(artifact))
      ? [artifact]
      : listFiles(p.path(artifact)).map((part) => `${artifact}/${part}`);
    for (const part of parts) {
      const bytes = Buffer.from(Deno.readFileSync(p.path(part))).toString("latin1");
      p.write({ [part]: Buffer.from(bytes.replaceAll("{ROOT}", p.root), "latin1") });
    }
    Deno.renameSync(p.path(artifact), p.path(".stash"));
    const test = { command: "rm -rf {coverage} && mv .stash {coverage}", coverage: artifact };
    p.write({ "parity.yaml": { structure: [{ paths: { source: "probe", test: "probe" }, rules: [] }], test } });

    const { code, stderr } = await parity(p, "test", "--no-check");
    assert.equal(code, error ? 1 : 0, stderr);
    if (error) return assert.ok(stderr.includes(error), stderr);
    const [report] = p.list(".parity/per-test/reports");
    const read = p.json(`.parity/per-test/reports/${report}`).files
      .map((file) => [file.path, { executable: file.totalExecutableLines, covered: file.coveredLines }]);
    assert.deepEqual(Object.fromEntries(read), files);
  });
}
