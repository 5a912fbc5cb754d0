import { keyOf, v } from "../../config/validator.ts";
import { escapeTerminal } from "../../output/escape.ts";

const MAX_TEST_CHARACTERS = 60_000;
const FENCE = /^(`{3,})([^`]*)$/;

/** What is wrong with a reply, in words that complete "It could not be used: ". */
export class UnusableReply extends Error {}

/** The longest fenced block of a reply, as the text of a file. */
export function codeIn(reply: string): string {
  const [code = ""] = blocksOf(reply).sort((left, right) => right.length - left.length);
  if (code.trim() === "") throw new UnusableReply("it has no fenced code block with the whole test file");
  if (code.length > MAX_TEST_CHARACTERS) throw new UnusableReply(`the file is over ${MAX_TEST_CHARACTERS} characters`);
  // Whoever reviews the test must see what runs.
  const visible = code.replace(/[\t\n]/g, "");
  if (escapeTerminal(visible) !== visible) throw new UnusableReply("the file has control characters: escape them");
  return `${code.trimEnd().toWellFormed()}\n`;
}

/** The JSON object of a reply, which may stand in a fence or between remarks. */
export function jsonIn<Value>(reply: string, schema: v.GenericSchema<unknown, Value>): Value {
  const texts = [...blocksOf(reply).reverse(), reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1)];
  const [value] = texts.flatMap(parsed);
  if (value === undefined) throw new UnusableReply("it holds no valid JSON object");
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const [{ path, message }] = result.issues;
  throw new UnusableReply(`${keyOf(path) || "the JSON"} is wrong (${message.slice(0, 300)})`);
}

/** Text from a model, cut to a length. */
export function prose(limit: number): v.GenericSchema<unknown, string> {
  return v.pipe(v.string(), v.transform((text) => text.trim().slice(0, limit).toWellFormed()));
}

function blocksOf(reply: string): string[] {
  const blocks: string[] = [];
  let open: { fence: string; lines: string[] } | undefined;
  for (const line of reply.split(/\r?\n/)) {
    const [, fence = "", label = ""] = FENCE.exec(line) ?? [];
    if (!open) open = fence ? { fence, lines: [] } : undefined;
    else if (fence.length < open.fence.length || label.trim() !== "") open.lines.push(line);
    else blocks.push(open.lines.join("\n")), open = undefined;
  }
  return blocks;
}

function parsed(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch {
    return [];
  }
}
