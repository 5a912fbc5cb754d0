import type { PlainNode } from "../../../syntax/plain_tree.ts";
import type { TestFile } from "../test_file.ts";

const ASSERTION = /(^|\.)assert\w*$/;
const COMPARISON = /(^|\.)(assert\w*(equal|close|less|greater)\w*|allclose|isclose)$/i;
const EXACT = /(^|\.)assert_?(array_)?equals?$/i;
const DECIDING_SLOT = /^(assert_statement\.0|\w+\.condition|conditional_expression\.1)$/;

/** What an array has whatever its values are. */
const STRUCTURE = /^(shape|dtype|ndim|size|itemsize|nbytes|strides|flags|len|type|isinstance|(zeros|ones|empty)_like)$/;

/**
 * The nodes of a Python test that feed a value which an assertion or a branch compares with a fixed number, as `draw()`
 * does in `x = draw(); assert x.mean() < 0.1`. An exact equality counts only with `countsExact`.
 */
export function feedingThresholds(file: TestFile, countsExact: boolean): Set<PlainNode> {
  const { names } = file;
  const feeding = new Set(names.nodes.flatMap((node) => {
    const sides = sidesOf(file, node);
    const counts = sides.some((side) => isThreshold(file, side)) && (countsExact || !isExact(file, node));
    return counts && decides(file, node) ? sides : [];
  }));
  for (const node of feeding) {
    const [object, member] = names.scoping.memberAt(node) ?? [];
    if (STRUCTURE.test(member ?? file.callAt(node)?.name.split(".").at(-1) ?? "")) continue;
    const values = node.is("identifier") ? names.bindingsOf(node).flatMap(({ value }) => value ?? []) : node.children;
    for (const value of object ? [object] : values) feeding.add(value);
  }
  return feeding;
}

function sidesOf(file: TestFile, node: PlainNode): readonly PlainNode[] {
  if (node.is("comparison_operator")) return node.children;
  const call = file.callAt(node);
  return call && COMPARISON.test(call.name) ? call.args.slice(0, 2) : [];
}

function isExact(file: TestFile, comparison: PlainNode): boolean {
  const call = file.callAt(comparison);
  return call ? EXACT.test(call.name) : !/[<>]|approx\(/.test(comparison.text);
}

/** A number such as `1e-9` only allows for rounding. */
function isThreshold(file: TestFile, side: PlainNode): boolean {
  const call = file.callAt(side);
  const { text } = file.names.valueOf(call?.name.endsWith("approx") && call.args[0] || side);
  return /^-?\.?\d[\d_.]*(e-?\d+)?$/i.test(text) && !(Number(text) > 0 && Number(text) < 1e-3);
}

function decides(file: TestFile, comparison: PlainNode): boolean {
  return !!comparison.closest((node) => DECIDING_SLOT.test(node.slot) || ASSERTION.test(file.callAt(node)?.name ?? ""));
}
