import { shortHash } from "../system/hashes.ts";
import { ToolError } from "./errors.ts";
import { z, type Zod } from "./sdk.ts";

const MAX_LIMIT = 200;
/** Clients refuse or cut answers of a few times this size. */
const PAGE_CHARACTERS = 30_000;

export interface Paging {
  readonly limit: number;
  readonly cursor?: string | undefined;
}

export interface Page {
  readonly total: number;
  readonly items: readonly unknown[];
  readonly next_cursor: string | undefined;
}

export const CURSOR = z.string().max(100).optional()
  .describe("The next_cursor of the previous answer. Keep the other arguments as they were.");

export function pagingInput(limit: number): { limit: Zod.ZodDefault<Zod.ZodInt>; cursor: typeof CURSOR } {
  return { limit: z.int().min(1).max(MAX_LIMIT).default(limit).describe("The most items on a page."), cursor: CURSOR };
}

/** Only the items of the page are shown. It ends early once it is large, but never before its first item. */
export function pageOf<Item>(
  all: readonly Item[],
  { limit, cursor }: Paging,
  keyOf: (item: Item) => string,
  show: (item: Item) => unknown = (item) => item,
): Page {
  const mark = markOf(all.map(keyOf).join("\0"));
  const start = offsetOf(cursor, mark);
  const items: unknown[] = [];
  let size = 0;
  for (const item of all.slice(start, start + limit)) {
    const shown = show(item);
    size += JSON.stringify(shown).length;
    if (size > PAGE_CHARACTERS && items.length > 0) break;
    items.push(shown);
  }
  const end = start + items.length;
  return { total: all.length, items, next_cursor: end < all.length ? `${end}.${mark}` : undefined };
}

/** The pieces join to the whole, and none ends inside a character. */
export function pieceOf(text: string, cursor: string | undefined): { body: string; next_cursor: string | undefined } {
  const mark = markOf(text);
  const start = offsetOf(cursor, mark);
  const splitsPair = (text.codePointAt(start + PAGE_CHARACTERS - 1) ?? 0) > 0xffff;
  const end = start + PAGE_CHARACTERS + Number(splitsPair);
  return { body: text.slice(start, end), next_cursor: end < text.length ? `${end}.${mark}` : undefined };
}

/** `undefined` for an empty list, so that the answer leaves it out. */
export function firstOf<Item>(items: readonly Item[], limit: number): Item[] | undefined {
  return items.length > 0 ? items.slice(0, limit) : undefined;
}

/** A cursor names the list that it is from, since an offset into another would skip or repeat items unseen. */
function markOf(identity: string): string {
  return shortHash(identity).slice(0, 8);
}

function offsetOf(cursor: string | undefined, mark: string): number {
  if (!cursor) return 0;
  const [, offset, given] = /^(\d+)\.(\w+)$/.exec(cursor) ?? [];
  if (given === mark) return Number(offset);
  const message = "The cursor is not from this list, or the list has changed since";
  throw new ToolError("stale_cursor", message, "Call again without a cursor.");
}
