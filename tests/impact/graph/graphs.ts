// Builds the import graph of a small project.
import { dirname } from "node:path";
import { ImportGraph } from "../../../src/impact/graph/graph.ts";
import { outlineOf } from "../../../src/syntax/outline.ts";
import { isFile, readText } from "../../../src/system/files.ts";
import { project } from "../../project.ts";

/** Empty files of these names. */
export function empty(names) {
  return Object.fromEntries(names.split(" ").map((name) => [name, ""]));
}

/**
 * The edges of `path`, with each list as one text and with nothing that is empty or false. The project lies in a folder
 * of its own, so that files may have `../` in their paths. Git ignores the `ignored` ones.
 */
export async function edgesOf(path, files, { links = {}, ignored = {} } = {}) {
  using outer = project();
  const root = outer.path("root");
  for (const [name, text] of Object.entries({ ...files, ...ignored })) outer.write({ [`root/${name}`]: text });
  for (const [link, target] of Object.entries(links)) {
    Deno.mkdirSync(dirname(`${root}/${link}`), { recursive: true });
    Deno.symlinkSync(`${root}/${target}`, `${root}/${link}`);
  }
  const read = async (name) =>
    isFile(`${root}/${name}`) ? await outlineOf(name, readText(`${root}/${name}`)) : undefined;
  const graph = new ImportGraph({ root, cwd: "", files: new Set(Object.keys(files)), outlineOf: read });
  const edges = Object.entries(await graph.importsOf(path)).map(([key, value]) => [key, value.join?.(" ") ?? value]);
  return Object.fromEntries(edges.filter(([, value]) => value));
}
