import { basename, dirname, join } from "node:path";
import { TEST_ATTRIBUTE } from "../../syntax/mutation/dialects/rust.ts";
import { partsOf, readSyntaxTree } from "../../syntax/tree_sitter.ts";
import { isFile, readText } from "../../system/files.ts";

/** Whether a Rust file is compiled only for tests, because `#[cfg(test)] mod NAME;` brings in it or a module above it. */
export async function isTestModule(path: string): Promise<boolean> {
  if (!path.endsWith(".rs")) return false;
  const module = basename(path) === "mod.rs" ? dirname(path) : path.slice(0, -".rs".length);
  const folder = dirname(module);
  const parents = [`${folder}.rs`, ...["mod.rs", "lib.rs", "main.rs"].map((name) => join(folder, name))];
  for (const parent of parents.filter((parent) => parent !== path && isFile(parent))) {
    const isMarked = await markOf(basename(module), readText(parent));
    if (isMarked !== undefined) return isMarked || (!/^(lib|main)\.rs$/.test(basename(parent)) && isTestModule(parent));
  }
  return false;
}

/** Whether a text declares a module for tests alone; nothing if it does not declare it. */
function markOf(name: string, text: string): Promise<boolean | undefined> {
  return readSyntaxTree("rust", text, (root) => {
    const marks: boolean[] = [];
    let isMarked = false;
    for (const item of partsOf(root)) {
      if (item.type === "mod_item" && item.childForFieldName("name")?.text === name) marks.push(isMarked);
      isMarked = item.type === "attribute_item" && (isMarked || TEST_ATTRIBUTE.test(item.text));
    }
    return marks.length > 0 ? !marks.includes(false) : undefined;
  });
}
