import { javascript as language } from "../../languages/javascript.ts";
import type { PlainNode } from "../../plain_tree.ts";
import { FUNCTIONS } from "../../script_nodes.ts";
import { byWord, type Dialect, isLogging, words } from "../dialect.ts";

/** The nodes of TypeScript's own that hold code which runs. */
const RUNNING = /^TS(\w+Expression|TypeAssertion|Module\w+|ExportAssignment|ParameterProperty)$/;
const UNTESTED_CALLEE = /^(require(\.resolve)?|import|Symbol|debug|console\.(trace|debug|info|warn|error))$/;

export const javascript: Dialect = {
  language,
  parser: "babel",
  kinds: byWord({
    binary: "BinaryExpression LogicalExpression",
    unary: "UnaryExpression",
    update: "UpdateExpression",
    assignment: "AssignmentExpression",
    boolean: "BooleanLiteral",
    number: "NumericLiteral BigIntLiteral",
    string: "StringLiteral TemplateLiteral",
    collection: "ArrayExpression ObjectExpression",
    null: "NullLiteral",
    call: "CallExpression OptionalCallExpression",
    member: "MemberExpression",
  }),
  uses: byWord({
    branch: "IfStatement.test ConditionalExpression.test",
    loop: "WhileStatement.test DoWhileStatement.test ForStatement.test",
    result: "ReturnStatement.argument ArrowFunctionExpression.body",
  }),
  deferred: new Set([...FUNCTIONS].flatMap((type) => [`${type}.body`, `${type}.params`])),
  noise: words(`
    ImportDeclaration ImportExpression ExportAllDeclaration ExportNamedDeclaration.source ExportSpecifier
    ExportNamespaceSpecifier ImportAttribute Directive Decorator TaggedTemplateExpression.quasi TSModuleDeclaration.id
  `),
  comment: /\/\/.*|\/\*[^]*?\*\//.source,
  isNoise(node): boolean {
    if (node.facts.declare === true || (node.type.startsWith("TS") && !RUNNING.test(node.type))) return true;
    if (node.is("CallExpression", "OptionalCallExpression")) {
      return UNTESTED_CALLEE.test(node.child("callee")?.text ?? "") || isLogging(node.child("callee"));
    }
    if (node.role === "key" && node.parent?.facts.computed !== true) return true;
    if (node.is("UnaryExpression")) return node.text === "void 0";
    return node.is("StringLiteral", "TemplateLiteral") && isLabel(node);
  },
  isStatement: ({ type, slot }) =>
    /(Statement|Declaration|^Class\w*Property)$/.test(type) || slot === "ArrowFunctionExpression.body",
  forced: (_condition, outcome) => String(outcome),
  quoted: (content) => `"${content}"`,
  refilled({ type, children }): string | undefined {
    if (type === "ArrayExpression") return children.length > 0 ? "[]" : '["mutated"]';
    return children.length > 0 ? "{}" : undefined;
  },
  otherResult: (result) => /^void\b/.test(result.text) ? undefined : "undefined",
  // Without `super()` a constructor only crashes, and without its exports so does a module.
  removed: ({ text }, breaks) =>
    /^(super\s*\(|(module\.)?exports\b|Object\.defineProperty\(exports\b)/.test(text) ? undefined : `;${breaks}`,
};

/** Whether a string is a key, an attribute's bare text or the wording of an error. */
function isLabel(node: PlainNode): boolean {
  if (node.role === "key" || node.role === "property" || node.slot === "JSXAttribute.value") return true;
  const call = node.parent?.closest((part) => !part.is("BinaryExpression"));
  return call?.is("NewExpression", "CallExpression") === true && /Error$/.test(call.child("callee")?.text ?? "");
}
