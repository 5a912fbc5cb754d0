// Shows mutants as the text before and after.
import { mutantsOf } from "../../../src/syntax/mutation/mutants.ts";

/** Each mutant as `original → replacement`, of all mutators or of those named. */
export async function changes(path, text, ...mutators) {
  return (await mutantsOf(path, text))
    .filter(({ mutator }) => mutators.length === 0 || mutators.includes(mutator))
    .map(({ start, end, replacement }) => `${text.slice(start, end)} → ${replacement}`);
}

export function applied(text, { start, end, replacement }) {
  return text.slice(0, start) + replacement + text.slice(end);
}
