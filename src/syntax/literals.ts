import { isMapping } from "../system/json.ts";
import { parseScript, type Program, type Statement } from "./babel.ts";
import { asNode, nameOf } from "./script_nodes.ts";

type Expression = Extract<Statement, { type: "ExpressionStatement" }>["expression"];
type Properties = Extract<Expression, { type: "ObjectExpression" }>["properties"];

/** Stands for a value that only running the code would tell. */
export const COMPUTED = Symbol("computed");

/**
 * What a config module exports, as far as its literals say. Nothing is run: a call stands for the objects among its
 * arguments, as `defineConfig` and `mergeConfig` do, and a function for what it returns.
 */
export async function readExportedLiteral(path: string, text: string): Promise<unknown> {
  const program = await parseScript(path, text);
  return program && new Literals(program).valueOf(program.body.map(exportOf).findLast(Boolean));
}

function exportOf(statement: Statement): Expression | undefined {
  if (statement.type === "ExportDefaultDeclaration") return statement.declaration as Expression;
  if (statement.type !== "ExpressionStatement" || statement.expression.type !== "AssignmentExpression") {
    return undefined;
  }
  const { left, right } = statement.expression;
  return nameOf(asNode(left)) === "module.exports" ? right : undefined;
}

class Literals {
  readonly #constants: Map<string, Expression | null | undefined>;
  readonly #known: Map<string, unknown> = new Map();

  constructor({ body }: Program) {
    const declarations = body
      .map((statement) => statement.type === "ExportNamedDeclaration" ? statement.declaration : statement)
      .flatMap((statement) => statement?.type === "VariableDeclaration" ? [statement] : [])
      .flatMap(({ kind, declarations }) => kind === "const" ? declarations : []);
    this.#constants = new Map(declarations.map(({ id, init }) => [nameOf(asNode(id)), init]));
  }

  valueOf(node: Expression | Statement | null | undefined): unknown {
    switch (node?.type) {
      case "StringLiteral":
      case "NumericLiteral":
      case "BooleanLiteral":
        return node.value;
      case "NullLiteral":
        return null;
      case "UnaryExpression":
        return node.operator === "-" && node.argument.type === "NumericLiteral" ? -node.argument.value : COMPUTED;
      case "ArrayExpression":
        return node.elements.map((element) => this.valueOf(element as Expression));
      case "ObjectExpression":
        return this.#object(node.properties);
      case "Identifier":
        return this.#constant(node.name);
      case "TSAsExpression":
      case "TSSatisfiesExpression":
        return this.valueOf(node.expression);
      case "CallExpression":
        return node.arguments.map((argument) => this.valueOf(argument as Expression)).filter(isMapping)
          .reduce(merge, COMPUTED);
      case "ArrowFunctionExpression":
      case "FunctionExpression":
      case "FunctionDeclaration":
        return this.valueOf(node.body);
      case "BlockStatement":
        return this.valueOf(node.body.find((statement) => statement.type === "ReturnStatement")?.argument);
      default:
        return COMPUTED;
    }
  }

  #object(properties: Properties): Record<string, unknown> {
    return Object.fromEntries(properties.flatMap((property) => {
      if (property.type === "SpreadElement") {
        const spread = this.valueOf(property.argument);
        return isMapping(spread) ? Object.entries(spread) : [];
      }
      if (property.type !== "ObjectProperty" || property.computed) return [];
      const key = nameOf(asNode(property.key)) || this.valueOf(property.key as Expression);
      return [[String(key), this.valueOf(property.value as Expression)]];
    }));
  }

  #constant(name: string): unknown {
    if (!this.#known.has(name)) {
      // Set first, so that a constant that names itself comes to an end.
      this.#known.set(name, COMPUTED);
      this.#known.set(name, this.valueOf(this.#constants.get(name)));
    }
    return this.#known.get(name);
  }
}

function merge(base: unknown, over: unknown): unknown {
  if (!isMapping(base) || !isMapping(over)) return over;
  return { ...base, ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, merge(base[key], value)])) };
}
