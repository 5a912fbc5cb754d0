import type { ParseResult, ParserPlugin } from "npm:@babel/parser@8.1.9";

export type Program = ParseResult["program"];
export type Statement = Program["body"][number];

const DECORATORS = ["decorators-legacy", "decorators"] as const;
/** What TypeScript or Deno runs, though it is not yet standard. */
const PROPOSALS = ["decoratorAutoAccessors", "deferredImportEvaluation", "sourcePhaseImports"] as const;

let babel: Promise<typeof import("npm:@babel/parser@8.1.9")> | undefined;

/** Parses TypeScript or JavaScript, as the path says. Gives `undefined` for text that is invalid or nested too deeply. */
export async function parseScript(path: string, text: string): Promise<Program | undefined> {
  return (await parseScriptFile(path, text))?.program;
}

/** As `parseScript`, with the comments. */
export async function parseScriptFile(path: string, text: string): Promise<ParseResult | undefined> {
  const { parse } = await (babel ??= import("npm:@babel/parser@8.1.9"));
  // Babel takes one kind of decorator at a time. Only the older goes on a parameter, and only the newer after `export`.
  for (const decorators of text.includes("@") ? DECORATORS : DECORATORS.slice(0, 1)) {
    try {
      return parse(text, {
        sourceType: "unambiguous",
        plugins: [...pluginsFor(path), decorators, ...PROPOSALS],
        allowUndeclaredExports: true,
        allowReturnOutsideFunction: /\.c?js$/.test(path),
        attachComment: false,
        locations: false,
      });
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    }
  }
  return undefined;
}

function pluginsFor(path: string): ParserPlugin[] {
  // In a .ts file `<T>x` is a cast, so JSX must stay off there.
  if (/\.[cm]?ts$/.test(path)) return [["typescript", { dts: /\.d\.[cm]?ts$/.test(path) }]];
  return path.endsWith(".tsx") ? ["typescript", "jsx"] : ["jsx"];
}
