import type { PlainNode } from "../../syntax/plain_tree.ts";
import type { Call, TestFile } from "./test_file.ts";

/** What takes a source of chance or of time into the test's own hands. */
export interface Controls {
  /** Calls that do. */
  readonly calls: (call: Call) => boolean;
  /** Matches the target of a mock that does, with its parts joined by dots: `Math.random` for `spyOn(Math, "random")`. */
  readonly mocks: RegExp;
  /** Matches the names of fixtures and decorators that do, wherever those are defined. */
  readonly fixtures?: RegExp;
}

const MOCKER =
  /\b(patch|patch\.object|setattr|spyOn|stub|stubGlobal|method|replace|replaceProperty|mock|defineProperty)$/;

/** Gives a test of whether a call is under control: in its own case, or by a hook, a fixture or the top level. */
export function underControl(file: TestFile, controls: Controls): (call: Call) => boolean {
  const nodes = file.names.nodes.filter((node) => isControl(file, node, controls));
  const byCase = Map.groupBy(nodes, (node) => caseOf(file, node));
  const shared = [...new Set(byCase.get(undefined)?.map((node) => optionalFixtureOf(file, node)))];
  return ({ node }) => {
    const own = caseOf(file, node);
    // Any case may be the one that calls a helper.
    if (own === undefined) return nodes.length > 0;
    const isEarlier = byCase.get(own)?.some(({ start }) => start <= node.start) === true;
    return isEarlier || shared.some((fixture) => fixture === undefined || own.text.includes(fixture));
  };
}

/** The outermost, since a subtest shares what its parent set up. */
function caseOf(file: TestFile, node: PlainNode | undefined): PlainNode | undefined {
  const nearest = node?.closest(file.isCase);
  return nearest && (caseOf(file, nearest.parent) ?? nearest);
}

function isControl(file: TestFile, node: PlainNode, { calls, mocks, fixtures }: Controls): boolean {
  const call = file.callAt(node);
  if (call) {
    if (call.name.endsWith(".usefixtures")) return call.args.some(({ text }) => fixtures?.test(text));
    return calls(call) || (MOCKER.test(call.name) && mocks.test(targetOf(file, call)));
  }
  if (/^(AssignmentExpression|assignment)\.left$/.test(node.slot)) {
    return file.names.scoping.memberAt(node) !== undefined && mocks.test(file.names.fullName(node));
  }
  if (node.parent?.is("decorator")) return fixtures?.test(file.names.fullName(node)) === true;
  return /^(parameters\.\d+|typed_parameter\.0)$/.test(node.slot) && fixtures?.test(node.text) === true;
}

function targetOf({ names }: TestFile, { args }: Call): string {
  const [object, member] = args.map((part) => /^["'`]/.test(part.text) ? part.text.slice(1, -1) : names.fullName(part));
  // The second argument is either the member or its replacement.
  return /^["'`]/.test(args[0]?.text ?? "") ? object ?? "" : `${object}.${member}`;
}

/** The name of the pytest fixture that holds a node, if only the cases that name it get it. */
function optionalFixtureOf(file: TestFile, node: PlainNode): string | undefined {
  const holder = node.closest((part) => part.is("decorated_definition"));
  const decorator = holder?.children.find((part) => part.is("decorator") && /\bfixture\b/.test(part.text));
  const name = holder?.child("definition")?.child("name")?.text;
  if (!decorator || /\b(autouse|name)\s*=/.test(decorator.text)) return undefined;
  const isNamedOutsideCases = file.names.nodes.some((part) =>
    part.is("identifier", "string_content") && part.role !== "name" && part.text === name && !caseOf(file, part)
  );
  return isNamedOutsideCases ? undefined : name;
}

/** Whether a value only ends up in a string, as in the unique name of a file. */
export function isPartOfName({ node }: Call): boolean {
  const within = /^(Binary|Member|Call)Expression$|^(binary_operator|attribute|call|argument_list|\w+_expression)$/;
  for (let part = node.parent; part; part = part.parent) {
    if (part.is("TemplateLiteral", "interpolation")) return true;
    if (!within.test(part.type)) return false;
    if (part.is("MemberExpression") && part.child("property")?.text === "toString") return true;
    if (/^binary/i.test(part.type) && part.children.some((side) => side.is("StringLiteral", "string"))) return true;
    const callee = part.child("callee") ?? part.child("function");
    // Any other function may do anything with it.
    if (callee && callee.end <= node.start && !/^(Math\.\w+|String|str|int|round)$/.test(callee.text)) return false;
  }
  return false;
}
