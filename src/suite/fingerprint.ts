import { parseScript } from "../syntax/babel.ts";
import { slugOf } from "../system/hashes.ts";

/** Positions, and spellings such as quotes and parentheses. */
const NOT_SYNTAX = new Set(["start", "end", "loc", "range", "extra", "shorthand"]);

/** Hashes the syntax tree of each function's body. The texts are JavaScript, as a worker's `String(body)` gives. */
export async function hashBodies(sources: readonly string[]): Promise<string[]> {
  const bodies = await bodiesOf(sources);
  if (bodies) return bodies.map((body) => slugOf(spelled(body)));
  if (sources.length > 1) return (await Promise.all(sources.map((source) => hashBodies([source])))).flat();
  // A method or a bound function has no text that parses alone.
  return sources.map(slugOf);
}

/** One parse for all, which costs far less than one for each. */
async function bodiesOf(sources: readonly string[]): Promise<unknown[] | undefined> {
  const program = await parseScript("bodies.js", sources.map((source) => `(${source});`).join("\n"));
  return program?.body.map((statement) => (statement as { expression: { body?: unknown } }).expression.body);
}

function spelled(node: unknown): string {
  if (typeof node === "string") return `${node.length}"${node}`;
  if (typeof node !== "object" || node === null) return `${node} `;
  let text = "(";
  for (const key of Object.keys(node)) if (!NOT_SYNTAX.has(key)) text += spelled(Reflect.get(node, key));
  return `${text})`;
}

/** Gives the function that keeps equal hashes apart, by numbering each after the first. */
export function distinguisher(): (hash: string) => string {
  const counts = new Map<string, number>();
  return (hash) => {
    const count = (counts.get(hash) ?? 0) + 1;
    counts.set(hash, count);
    return count === 1 ? hash : `${hash}-${count}`;
  };
}
