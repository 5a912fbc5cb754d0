import type { PlainNode, Tree } from "../../plain_tree.ts";
import type { Dialect } from "../dialect.ts";

const DOC_COMMENT = /^\/(\/[/!]|\*[*!])/;
/** A fence, or an indented block. */
const CODE_IN_DOCS = /```|~~~|^(\/\/[/!]|[ \t]*\*) {5}/m;
/** These macros make help texts, messages or schemas of the docs. */
const READS_DOCS = /derive\([^)]{0,400}\b(Parser|Args|Subcommand|ValueEnum|StructOpt|FromArgs|Display|\w*Schema)\b/;

export const rustDialect: Dialect = {
  grammar: "rust",
  functions: ["function_item"],
  bodies: ["block"],
  holders: ["impl_item", "trait_item", "mod_item"],
  // A macro sees how its tokens are spaced.
  verbatim: ["string_literal", "raw_string_literal", "token_tree", "token_tree_pattern"],
  lists: ["arguments", "parameters", "array_expression", "field_declaration_list", "field_initializer_list"],
  unparenthesized: ["arguments", "let_declaration", "parenthesized_expression"],
  // The compiler may be the one to call a `const fn`.
  isMeasured: (callable) => callable.childOfType("function_modifiers")?.childOfType("const") === undefined,
  // Wherever they stand, these can hold for the whole crate.
  hoisted: (node) => node.type === "impl_item" || node.type === "macro_definition" ? node.text : undefined,
  nameOf: ({ type, children }) =>
    type === "function_item" ? undefined : children.findLast((child) => /type(_identifier)?$/.test(child.type))?.text,
  directives({ comments, text }: Tree): (comment: PlainNode) => string | undefined {
    // Each line is a comment of its own, and one example spans several.
    const runs: PlainNode[][] = [];
    for (const comment of comments.filter(({ text }) => DOC_COMMENT.test(text))) {
      const run = runs.at(-1);
      if (run !== undefined && text.slice(run.at(-1)?.end, comment.start).trim() === "") run.push(comment);
      else runs.push([comment]);
    }
    const areRead = READS_DOCS.test(text);
    const tested = new Set(runs.filter((run) => areRead || run.some(({ text }) => CODE_IN_DOCS.test(text))).flat());
    return (comment) => tested.has(comment) ? comment.text : undefined;
  },
};
