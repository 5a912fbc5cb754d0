import assert from "node:assert/strict";
import { EmptyCoverageError, readArtifact, readArtifacts } from "../../src/coverage/artifact.ts";
import { listLines } from "../../src/coverage/lines.ts";
import { ParityError } from "../../src/system/errors.ts";
import { listFiles } from "../../src/system/files.ts";
import { project, REPOSITORY } from "../project.ts";
import { fc, holds } from "../property.ts";
import { lcovOf, outline, readContent, testCorpus } from "./reading.ts";
import { coverages, phpunitFolder, SOURCES, WRITERS } from "./writers.ts";

testCorpus();

Deno.test("every artifact of the check cases reads, apart from the one that is cut off", async () => {
  const cases = `${REPOSITORY}/fixtures/cases/check`;
  const artifacts = listFiles(cases).filter((path) =>
    /^[^/]+\/([^/]+\.xml|parity-coverage\.json|.*index\.xml)$/.test(path)
  );
  assert.ok(artifacts.length > 15);
  for (const path of artifacts) {
    const reading = readArtifact(`${cases}/${path}`, { root: `${cases}/${path.split("/")[0]}` });
    if (path.startsWith("truncated")) await assert.rejects(reading, /artifact clover\.xml: .*cut off/);
    else assert.deepEqual((await reading).unmatched, [], path);
  }
});

Deno.test("a folder reads as the preferred artifact in it", async () => {
  using made = project({ "a.c": "", "out/clover.xml": "<", "out/lcov.info": lcovOf("a.c"), "bare/notes": "" });
  const options = { root: made.root };
  assert.deepEqual(outline(await readArtifact(made.path("out"), options)), { "a.c": "1 of 1" });
  await assert.rejects(readArtifact(made.path("bare"), options), /artifact bare: the folder holds no artifact/);
  await assert.rejects(readArtifact(made.path("gone"), options), /artifact gone: it does not exist/);
});

Deno.test("an artifact in a scratch folder resolves against the base, then the root", async () => {
  using made = project({ "web/a.c": "", "a.c": "", "b.c": "" });
  using scratch = project({ "lcov.info": lcovOf("a.c", "b.c") });
  const coverage = await readArtifact(scratch.root, { root: made.root, base: made.path("web") });
  assert.deepEqual(outline(coverage), { "web/a.c": "1 of 1", "b.c": "2 of 2" });
});

Deno.test("coverage of nothing is told apart from other refusals", async () => {
  const isEmpty = (message) => (error) => error instanceof EmptyCoverageError && message.test(error.message);
  await assert.rejects(readContent("\uFEFF \r\n"), isEmpty(/^Coverage artifact report is empty$/));
  for (const content of ["TN:\n", "{}", "mode: set\n", "<coverage/>", '{"files":[]}', "<report/>"]) {
    await assert.rejects(readContent(content), isEmpty(/report lists no files/));
  }
  await assert.rejects(readContent(lcovOf("w", "x", "y", "z")), isEmpty(/matches a project file: w, x, y, …$/));
  await assert.rejects(readContent("SF:a.c"), (error) => !(error instanceof EmptyCoverageError));
});

Deno.test("the same coverage reads the same in every format, with a BOM and CRLF too", async () => {
  using made = project(SOURCES);
  const read = async (name) => {
    const { format, files } = await readArtifact(made.path(name), { root: made.root });
    return [format, [...files].map(([path, file]) => [path, file.executableCount, listLines(file.covered)])];
  };
  await holds(
    fc.asyncProperty(coverages, fc.boolean(), async (files, isFromWindows) => {
      const expected = files.map(([path, lines]) => [
        path,
        lines.length,
        lines.filter(([, hits]) => hits).map(([line]) => line).sort((a, b) => a - b),
      ]);
      for (const [format, write] of Object.entries(WRITERS)) {
        made.write({ report: isFromWindows ? `\uFEFF${write(files).replaceAll("\n", "\r\n")}` : write(files) });
        assert.deepEqual(await read("report"), [format, expected]);
      }
      made.write(phpunitFolder(files));
      assert.deepEqual(await read("xml"), ["phpunit-xml", expected]);
    }),
    40,
  );
});

Deno.test("an artifact that is cut off is refused wherever its format can show it", async () => {
  using made = project(SOURCES);
  const looksWhole = { lcov: /end_of_record\n?$/, go: / 1 \d+\n?$/ };
  const cut = (text, share) => text.slice(0, Math.floor(text.length * share / 1000));
  const refused = (name) => assert.rejects(readArtifact(made.path(name), { root: made.root }), ParityError);
  await holds(fc.asyncProperty(coverages, fc.nat(999), async (files, share) => {
    for (const [format, write] of Object.entries(WRITERS)) {
      made.write({ report: cut(write(files), share) });
      if (!looksWhole[format]?.test(made.read("report"))) await refused("report");
    }
    const folder = phpunitFolder(files);
    for (const [name, text] of Object.entries(folder)) {
      made.write({ ...folder, [name]: cut(text, share) });
      await refused("xml");
    }
  }));
});

Deno.test("several artifacts read as one, each with its own package's paths", async () => {
  const record = (name, line) => `TN:${name}\nSF:a.js\nDA:${line},1\nend_of_record\n`;
  using made = project({
    "x/a.js": "",
    "y/a.js": "",
    "x/1.info": record("t", 1),
    "x/2.info": record("t", 2),
    "y/1.info": record("", 5),
  });
  const { files, hasAttribution } = await readArtifacts(["x/1.info", "x/2.info", "y/1.info"].map(made.path), {
    root: made.root,
  });
  assert.deepEqual([...files].map(([path, { covered }]) => [path, covered]), [["x/a.js", [1, 2]], ["y/a.js", [5, 5]]]);
  assert.equal(hasAttribution, false);
});
