import type { ParseResult, ParserPlugin } from "npm:@babel/parser@8.1.9";

export type Program = ParseResult["program"];
export type Statement = Program["body"][number];

/** Parses TypeScript or JavaScript, as the path says. Gives `undefined` for text that is invalid or nested too deeply. */
export async function parseScript(path: string, text: string): Promise<Program | undefined> {
  const { parse } = await import("npm:@babel/parser@8.1.9");
  try {
    return parse(text, {
      sourceType: "unambiguous",
      plugins: pluginsFor(path),
      allowUndeclaredExports: true,
      attachComment: false,
    }).program;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

function pluginsFor(path: string): ParserPlugin[] {
  // In a .ts file `<T>x` is a cast, so JSX must stay off there.
  if (/\.[cm]?ts$/.test(path)) return ["typescript"];
  return path.endsWith(".tsx") ? ["typescript", "jsx"] : ["jsx"];
}
