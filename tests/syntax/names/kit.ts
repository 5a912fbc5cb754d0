// Asks what the arguments of `probe(...)` stand for.
import { javascriptScoping } from "../../../src/syntax/names/javascript.ts";
import { Names } from "../../../src/syntax/names/names.ts";
import { pythonScoping } from "../../../src/syntax/names/python.ts";
import { readPlainTree } from "../../../src/syntax/plain_tree.ts";

export async function probe(path, text) {
  const [parser, scoping] = path.endsWith(".py") ? ["python", pythonScoping] : ["babel", javascriptScoping];
  const names = new Names(await readPlainTree(parser, path, text), scoping);
  const args = names.nodes.map(scoping.callAt).flatMap((call) => call?.[0].text === "probe" ? call[1] : []);
  return { fullNames: args.map((node) => names.fullName(node)), values: args.map((node) => names.valueOf(node).text) };
}
