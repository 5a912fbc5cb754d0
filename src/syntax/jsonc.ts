import { readExportedLiteral } from "./literals.ts";

/** Reads JSON that may hold comments and trailing commas. A blank text is an empty object, a broken one `undefined`. */
export async function parseJsonc(text: string): Promise<unknown> {
  // As JavaScript, which also has the bare keys and single quotes that Deno accepts.
  const values = await readExportedLiteral("json.js", `export default [${text}\n]`);
  return Array.isArray(values) && values.length <= 1 ? values[0] ?? {} : undefined;
}
