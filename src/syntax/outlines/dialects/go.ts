import type { PlainNode, Tree } from "../../plain_tree.ts";
import { addGoReferences, importPathOf } from "../../references/go.ts";
import type { Dialect } from "../dialect.ts";

const LISTS = ["argument_list", "parameter_list", "literal_value", "type_arguments"];
const SEPARATED = [
  ...["source_file", "statement_list", "import_spec_list", "const_declaration", "var_spec_list"],
  ...["type_declaration", "field_declaration_list", "interface_type"],
];

export const goDialect: Dialect = {
  grammar: "go",
  functions: ["function_declaration", "method_declaration", "func_literal"],
  bodies: ["block"],
  holders: ["var_spec"],
  verbatim: ["interpreted_string_literal", "raw_string_literal"],
  lists: LISTS,
  optional: Object.fromEntries(SEPARATED.map((type) => [type, [";"]])),
  unparenthesized: ["argument_list", "expression_list", "if_statement", "parenthesized_expression"],
  isInert: ({ type }) => type === "empty_statement",
  nameOf(node: PlainNode): string | undefined {
    if (node.type !== "method_declaration") return undefined;
    const receiver = node.childOfType("parameter_list")?.childOfType("parameter_declaration")?.children.at(-1)?.text ??
      "";
    return `${/[\p{L}\d_]+/u.exec(receiver)?.[0]}.${node.childOfType("field_identifier")?.text}`;
  },
  directives({ nodes }: Tree): (comment: PlainNode) => string | undefined {
    const cgo = nodes.findLast((node) => importPathOf(node) === "C");
    return (comment) => {
      const isRead = /^(\/\/|\/\*)(go:|line |export )|^\/\/\s*\+build/.test(comment.text) ||
        comment.start < (cgo?.start ?? 0) || isInExample(comment);
      return isRead ? comment.text : undefined;
    };
  },
  isRefused: ({ nodes, text }) => nodes.some((node) => LISTS.includes(node.type) && lacksComma(node, text)),
  addReferences: addGoReferences,
};

/** Go wants a comma after the last item of a list that closes on a later line, and the grammar does not. */
function lacksComma({ children }: PlainNode, text: string): boolean {
  const [last, closer] = children.slice(-2);
  return children.length > 2 && last?.type !== "," && text.slice(last?.end, closer?.start).includes("\n");
}

/** The last comment of an example is its expected output, so that even a plain one can change that. */
function isInExample(comment: PlainNode): boolean {
  return comment.enclosing(["function_declaration"])?.childOfType("identifier")?.text.startsWith("Example") ?? false;
}
