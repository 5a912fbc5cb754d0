import { distance } from "npm:fastest-levenshtein@1.0.16/esm/mod.js";

/** The known word that was most likely meant, if any is close enough to be a slip. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const simplify = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, "");
  const [best] = known
    .map((candidate) => ({ candidate, edits: distance(simplify(word), simplify(candidate)) }))
    .sort((left, right) => left.edits - right.edits);
  return best && best.edits <= Math.max(2, word.length / 3) ? best.candidate : undefined;
}

/** The warning for a key that means nothing to Parity. */
export function unknownKeyWarning(file: string, parent: string, key: string, known: readonly string[]): string {
  const meant = nearest(key, known);
  const path = parent === "" ? key : `${parent}.${key}`;
  return `Unknown key "${path}" in ${file} is ignored.${meant ? ` Did you mean "${meant}"?` : ""}`;
}
