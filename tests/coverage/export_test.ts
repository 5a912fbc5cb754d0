import assert from "node:assert/strict";
import { readArtifact } from "../../src/coverage/artifact.ts";
import { EXPORT_FORMATS } from "../../src/coverage/export.ts";
import { project } from "../project.ts";
import { fc, holds } from "../property.ts";
import { outline } from "./reading.ts";
import { coverages, SOURCES, WRITERS } from "./writers.ts";

Deno.test("an export reads back as the same coverage, and ignores the order of its input", async () => {
  using made = project(SOURCES);
  const read = (report) => (made.write({ report }), readArtifact(made.path("report"), { root: made.root }));
  await holds(
    fc.asyncProperty(coverages, async (files) => {
      const coverage = await read(WRITERS.clover(files));
      for (const write of Object.values(EXPORT_FORMATS)) {
        const text = write(coverage.files, made.root);
        assert.equal(write(new Map([...coverage.files].reverse()), made.root), text);
        assert.deepEqual(outline(await read(text)), outline(coverage));
      }
    }),
    30,
  );
});

Deno.test("a bare count of lines is exported only where none is missed", () => {
  const full = new Map([["a", { executableCount: 1, covered: [4, 4] }], ["types", {
    executableCount: 0,
    covered: [],
  }]]);
  assert.equal(EXPORT_FORMATS.lcov(full, "/p"), "SF:a\nDA:4,1\nLF:1\nLH:1\nend_of_record\n");
  for (const write of Object.values(EXPORT_FORMATS)) {
    assert.throws(
      () => write(new Map([["a", { executableCount: 2, covered: [4, 4] }]]), "/p"),
      /Cannot export a: .*not which/,
    );
  }
});

Deno.test("a Cobertura rate is not rounded up to 1", () => {
  const files = new Map([["a", { executableCount: 25_000, executable: [1, 25_000], covered: [1, 24_999] }]]);
  assert.match(
    EXPORT_FORMATS.cobertura(files, "/p"),
    /<coverage line-rate="0.9999" .*lines-covered="24999" lines-valid="25000"/,
  );
});

Deno.test("a path cannot add a record to LCOV", () => {
  const files = new Map([["a\nSF:b", { executableCount: 1, covered: [1, 1] }]]);
  assert.throws(() => EXPORT_FORMATS.lcov(files, "/p"), /line break/);
});
