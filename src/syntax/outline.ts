import { slugOf } from "../system/hashes.ts";
import { familyOf } from "./languages/families.ts";
import { languageOf } from "./languages/languages.ts";
import { MAX_CHARACTERS } from "./limits.ts";
import type { Outline } from "./outline_types.ts";
import { type Outliner, OUTLINERS } from "./outlines/outliners.ts";
import type { Reading } from "./outlines/reading.ts";
import { traitsIn } from "./outlines/traits.ts";
import { variablesIn } from "./outlines/variables.ts";
import { Found } from "./references/found.ts";
import { piecesOutside } from "./source.ts";

/** Raise it whenever the same text would give another outline. */
export const OUTLINE_VERSION = 3;

/** Line breaks that tools count differently, and the mark that stands for any bytes that were not UTF-8. */
const UNRELIABLE = /[\r\u2028\u2029\ufffd]/;

/** Whether the file's language has a parser. */
export function hasOutliner(path: string): boolean {
  return outlinerOf(path) !== undefined;
}

/** Whether the file is a source in any common programming language. */
export function isCode(path: string): boolean {
  return familyOf(path) !== undefined;
}

/**
 * Reads what selection needs of a file, in one parse. A BOM and CRLF do not count. There are no units without a parser,
 * after a syntax error, past 2,000,000 characters or 1,000 levels of nesting, in Python past 1,000 lines of comments in
 * a row, or where lines or bytes are ambiguous.
 */
export async function outlineOf(path: string, saved: string): Promise<Outline> {
  const text = saved.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
  const outliner = outlinerOf(path);
  const { units, types, plainComments, found }: Reading = outliner && text.length <= MAX_CHARACTERS
    ? await outliner.read(text, path)
    : { units: [], types: "", plainComments: [], found: new Found() };
  const code = piecesOutside({ start: 0, end: text.length }, plainComments)
    .map(({ start, end }) => text.slice(start, end)).join(" ");
  return {
    units: UNRELIABLE.test(text) ? [] : units,
    isCoarse: outliner?.isCoarse ?? false,
    types: slugOf(types),
    variables: variablesIn(code),
    traits: traitsIn(code, outliner?.signs ?? {}),
    references: found.references,
    isOpen: outliner !== undefined && (found.isOpen || outliner.isCoarse || units.length === 0),
  };
}

function outlinerOf(path: string): Outliner | undefined {
  return OUTLINERS.get(languageOf(path));
}
