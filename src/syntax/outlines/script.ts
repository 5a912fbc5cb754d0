import { parseScriptFile } from "../babel.ts";
import { MAX_DEPTH } from "../limits.ts";
import { Found } from "../references/found.ts";
import { addCommentReferences, addScriptReferences, scanScript } from "../references/script.ts";
import { asNode, childOf, childrenOf, FUNCTIONS, type ScriptNode } from "../script_nodes.ts";
import type { Range } from "../source.ts";
import type { Reading } from "./reading.ts";
import {
  importsInUse,
  isErased,
  isFiller,
  jsxTextOf,
  nameGivenBy,
  placeOf,
  withoutBraces,
  withSortedNames,
} from "./script_parts.ts";
import { Draft, qualified } from "./units.ts";

const DIRECTIVE = new RegExp(
  [
    /\b(istanbul|c8|v8)\s+ignore|node:coverage|deno-coverage-ignore/,
    /@(ts-|deno-types|jsx|vitest-|jest-|vite-ignore|module-tag|flow\b)|[#@]__[A-Z_]+__/,
    /^\/\/(\/\s*<|# source)/,
  ].map(({ source }) => source).join("|"),
);
/** In JavaScript, types are written in comments. */
const TYPE_COMMENT = /^\/\*\*[^]*@(type|param|return|satisfies|template|import|extends|implements|callback|enum|this)/;

const NAMING = new Set([
  ...FUNCTIONS,
  ...["AssignmentExpression", "VariableDeclarator", "ObjectProperty", "TSModuleDeclaration"],
  ...["ClassDeclaration", "ClassExpression", "ClassProperty", "ClassPrivateProperty", "ClassAccessorProperty"],
]);
/** The keys beneath which a name is no use of a value. */
const NOT_VALUES = new Set(["typeAnnotation", "typeParameters", "typeArguments", "returnType", "implements"]);

/** Outlines TypeScript or JavaScript. */
export async function outlineScript(text: string, path: string): Promise<Reading> {
  const file = await parseScriptFile(path, text);
  try {
    if (file !== undefined) return new Walk(text, path, asNode(file.program), (file.comments ?? []) as Range[]).read();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return { units: [], types: "", plainComments: [], found: scanScript(text) };
}

/** One pass over Babel's tree, which writes each node to the unit that it belongs to. */
class Walk {
  readonly #text: string;
  readonly #isTypeScript: boolean;
  readonly #program: ScriptNode;
  readonly #comments: readonly Range[];
  readonly #found: Found = new Found();
  /** The directives that are still to be written, last first. */
  readonly #directives: Range[] = [];
  readonly #values: Set<string> = new Set();
  #unit: Draft;
  #name: string = "";
  #types: string = "";
  #hasDecorators: boolean = false;

  constructor(text: string, path: string, program: ScriptNode, comments: readonly Range[]) {
    this.#text = text;
    this.#isTypeScript = /\.[cm]?tsx?$/.test(path);
    this.#program = program;
    this.#comments = comments;
    this.#unit = Draft.topLevel(text, childrenOf(program, "body"));
  }

  read(): Reading {
    const plainComments = this.#comments.filter((comment) => !this.#takeComment(comment));
    this.#directives.reverse();
    const top = this.#unit;
    const statements = childrenOf(this.#program, "body");
    this.#write([this.#program.interpreter, this.#program.directives], 0, false);
    for (const statement of statements) {
      if (isErased(statement)) this.#writeErased(statement);
      else if (statement.type === "ImportDeclaration") this.#writeNode(withSortedNames(statement), 0, false);
      else if (!isFiller(statement)) this.#writeNode(statement, 0, true);
    }
    this.#writeDirectivesBefore(Infinity);
    // A body can make the file a module, with `import.meta`.
    top.code += this.#program.sourceType;
    if (this.#isTypeScript) top.code += JSON.stringify(importsInUse(statements, this.#values));
    // The compiler can hand types to decorators, as metadata.
    if (this.#hasDecorators) top.code += this.#types;
    return { units: top.finish(this.#text, this.#comments), types: this.#types, plainComments, found: this.#found };
  }

  /** Keeps a comment that a tool reads, and says whether it did. */
  #takeComment(comment: Range): boolean {
    const text = this.#text.slice(comment.start, comment.end);
    if (DIRECTIVE.test(text)) this.#directives.push(comment);
    else if (!this.#isTypeScript && TYPE_COMMENT.test(text)) this.#types += text;
    else return false;
    addCommentReferences(text, this.#found);
    return true;
  }

  #writeDirectivesBefore(offset: number): void {
    while (this.#directives.length > 0 && this.#directives.at(-1)!.start < offset) {
      const { start, end } = this.#directives.pop()!;
      this.#unit.code += `/${JSON.stringify(this.#text.slice(start, end).replace(/\s+/g, " ").trim())}`;
    }
  }

  #writeErased(statement: ScriptNode): void {
    const top = this.#unit;
    this.#writeDirectivesBefore(statement.start);
    this.#unit = Draft.topLevel("", []);
    this.#writeNode(statement, 0, false);
    this.#writeDirectivesBefore(statement.end);
    this.#types += this.#unit.code;
    top.holes.push(statement);
    this.#unit = top;
  }

  #write(value: unknown, depth: number, isValue: boolean): void {
    if (typeof value !== "object" || value === null) {
      this.#unit.code += typeof value === "string" ? JSON.stringify(value) : `${value},`;
    } else if (Array.isArray(value)) {
      this.#unit.code += "[";
      for (const item of value) if (item === null || !isFiller(item)) this.#write(item, depth, isValue);
      this.#unit.code += "]";
    } else this.#writeNode(value as ScriptNode, depth + 1, isValue);
  }

  #writeNode(node: ScriptNode, depth: number, isValue: boolean): void {
    if (depth > MAX_DEPTH) throw new RangeError("The syntax tree is nested too deeply");
    this.#writeDirectivesBefore(node.start);
    const { type } = node;
    const outerName = this.#name;
    if (type === "Identifier" || type === "JSXIdentifier") {
      if (isValue) this.#values.add(node.name as string);
    } else if (type === "JSXText") {
      return this.#write(jsxTextOf(node), depth, false);
    } else {
      if (NAMING.has(type)) this.#nameAfter(node);
      // `(a) = () => {}` leaves the function without a name.
      if (type === "AssignmentExpression" && childOf(childOf(node, "left"), "extra")?.parenthesized) {
        this.#unit.code += "()";
      }
      this.#hasDecorators ||= type === "Decorator";
      addScriptReferences(node, this.#found);
    }
    this.#unit.code += `(${type}`;
    for (const key in node) {
      if (key === "type" || key === "start" || key === "end" || key === "extra") continue;
      const value = node[key];
      if (value === undefined || value === null || value === false) continue;
      this.#unit.code += ` ${key}:`;
      const isUse = isValue && (key === "property" || key === "key" ? node.computed === true : !NOT_VALUES.has(key));
      if (key === "body" && FUNCTIONS.has(type)) this.#writeBody(node, value as ScriptNode, depth);
      else this.#write(typeof value === "object" ? withoutBraces(node, value as ScriptNode) : value, depth, isUse);
    }
    this.#unit.code += ")";
    this.#name = outerName;
  }

  #nameAfter(node: ScriptNode): void {
    const name = nameGivenBy(node);
    // `const a = function a() {}` is named once.
    if (this.#name !== name) this.#name = qualified(this.#name, name);
  }

  #writeBody(callable: ScriptNode, body: ScriptNode, depth: number): void {
    const parent = this.#unit;
    this.#writeDirectivesBefore(body.start);
    this.#unit = parent.open(this.#name, placeOf(callable, body));
    this.#writeNode(body, depth + 1, true);
    this.#writeDirectivesBefore(body.end);
    this.#unit = parent;
  }
}
