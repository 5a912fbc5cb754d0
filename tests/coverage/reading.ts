// Reads artifacts in temporary projects, and gives results as plain values.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readArtifact } from "../../src/coverage/artifact.ts";
import { formatLines, listLines } from "../../src/coverage/lines.ts";
import { listFiles } from "../../src/system/files.ts";
import { fixture, project, REPOSITORY } from "../project.ts";

/** Each file as `covered of executable`, such as `1-2 of 1-4`, or `1-2 of #4` where only the count is known. */
export function outline({ files }) {
  return Object.fromEntries([...files].map(([path, { covered, executable, executableCount }]) => [
    path,
    `${formatLines(covered)} of ${executable ? formatLines(executable) : `#${executableCount}`}`.trim(),
  ]));
}

export function testsOf({ files }, path) {
  return Object.fromEntries([...files.get(path).byTest].map(([test, lines]) => [test, formatLines(lines)]));
}

/** Reads `content` as the artifact `report`, in a project that holds `files`. */
export async function readContent(content, files = { "a.c": "", "b.c": "" }) {
  using made = project({ ...files, report: content });
  return await readArtifact(made.path("report"), { root: made.root });
}

export function refuses(content, message, files) {
  return assert.rejects(readContent(content, files), { name: "ParityError", message });
}

export function lcovOf(...paths) {
  return paths.map((path, index) => `SF:${path}\nDA:${index + 1},1\nend_of_record\n`).join("");
}

async function checkCase(name, expected) {
  using copy = fixture(`cases/formats/${name}`);
  for (const file of listFiles(copy.root).filter((path) => path.startsWith(expected.artifact))) {
    const bytes = Buffer.from(Deno.readFileSync(copy.path(file))).toString("latin1");
    copy.write({
      [file]: Buffer.from(bytes.replaceAll("{ROOT}", Buffer.from(copy.root).toString("latin1")), "latin1"),
    });
  }
  const reading = readArtifact(copy.path(expected.artifact), { root: copy.root });
  if (expected.error) {
    return await assert.rejects(
      reading,
      (error) => /Parity|Coverage/.test(error.name) && error.message.includes(expected.error),
    );
  }
  const { format, files } = await reading;
  const read = [...files].filter(([, file]) => file.executableCount > 0)
    .map(([path, file]) => [path, { executable: file.executableCount, covered: listLines(file.covered) }]);
  assert.equal(format, expected.format);
  assert.deepEqual(Object.fromEntries(read), expected.files);
}

/** Declares a test for each case of the corpus in one format, or in all. */
export function testCorpus(format) {
  const folder = `${REPOSITORY}/fixtures/cases/formats`;
  for (const { name } of [...Deno.readDirSync(folder)].filter((entry) => entry.isDirectory)) {
    const expected = JSON.parse(Deno.readTextFileSync(`${folder}/${name}/expected.json`));
    if (format && expected.format !== format) continue;
    Deno.test(`the corpus case ${name} gives its expected result`, () => checkCase(name, expected));
  }
}
