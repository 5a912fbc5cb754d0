import type { PlainNode, Tree } from "../plain_tree.ts";
import type { Found } from "./found.ts";

/** Adds the paths of imported packages, and the patterns of embedded files. */
export function addGoReferences({ nodes, comments }: Tree, found: Found): void {
  for (const node of nodes) {
    const path = importPathOf(node);
    if (path !== undefined) found.add("value", path);
  }
  for (const { text } of comments) {
    const [, patterns = ""] = /^\/\/go:embed\s(.*)/.exec(text) ?? [];
    for (const [bare, , quoted] of patterns.matchAll(/(["`])(.*?)\1|\S+/g)) {
      found.add("text-glob", (quoted ?? bare).replace(/^all:/, ""));
    }
  }
}

export function importPathOf({ type, children }: PlainNode): string | undefined {
  return type === "import_spec" ? children.at(-1)?.text.slice(1, -1) : undefined;
}
