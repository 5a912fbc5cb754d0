import assert from "node:assert/strict";
import { posix } from "node:path";
import { listFiles, readText } from "../src/system/files.ts";
import { REPOSITORY } from "./project.ts";

/** A folder imports only from those after it. */
const LAYERS = [
  ...["cli", "mcp", "portal", "generate", "vet", "record", "setup", "impact", "check", "runners", "suite"],
  ...["execution", "store", "coverage", "ownership", "syntax", "config", "output", "system"],
];

const modules = listFiles(`${REPOSITORY}/src`).filter((path) => path.endsWith(".ts")).map((path) => {
  const text = readText(`${REPOSITORY}/src/${path}`);
  return { path, text, layer: path.split("/")[0] };
});

Deno.test("a folder imports only from the folders below it", () => {
  assert.deepEqual(modules.filter(({ layer }) => !LAYERS.includes(layer)), []);
  const upward = modules.flatMap(({ path, text, layer }) =>
    [...text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .map(([, specifier]) => posix.join(posix.dirname(path), specifier))
      .filter((target) => target !== "../deno.json" && LAYERS.indexOf(target.split("/")[0]) < LAYERS.indexOf(layer))
      .map((target) => `${path} imports ${target}`)
  );
  assert.deepEqual(upward, []);
});

Deno.test("only one module asks which system this is", () => {
  const asking = modules.filter(({ text }) => /\bbuild\.os\b|process\.platform/.test(text));
  assert.deepEqual(asking.map(({ path }) => path), ["system/platform/platform.ts"]);
});

Deno.test("each package is named in one module, with an exact version", () => {
  const uses = modules.flatMap(({ path, text }) =>
    [...text.matchAll(/["`]npm:(@?[^@"]+)@?([^/"]*)/g)].map(([, name, version]) => ({ path, name, version }))
  );
  assert.ok(uses.length > 0);
  for (const [name, group] of Map.groupBy(uses, ({ name }) => name)) {
    assert.equal(new Set(group.map(({ path }) => path)).size, 1, name);
    for (const { version } of group) assert.match(version, /^\d+\.\d+\.\d+$/, name);
  }
});
