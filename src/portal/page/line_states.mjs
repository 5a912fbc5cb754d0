// @ts-check
/** @import { Lines } from "../../coverage/lines.ts" */
/** @import { SourceDetail } from "../model.ts" */
/** @import { LineState } from "./parts.mjs" */

/** For each line from 1 to `count`, how many of the sets hold it. @param {readonly Lines[]} sets @param {number} count */
export function tally(sets, count) {
  const counts = new Int32Array(count + 2);
  /** @param {number} line @param {number} step */
  const change = (line, step) => line <= count && (counts[line] = (counts[line] ?? 0) + step);
  for (const set of sets) set.forEach((bound, index) => index % 2 === 0 ? change(bound, 1) : change(bound + 1, -1));
  for (let line = 1; line <= count; line++) change(line, counts[line - 1] ?? 0);
  return counts;
}

/** By line number. A line with nothing to execute has none. @param {SourceDetail} detail @param {number} count @param {boolean} hasAttribution */
export function statesOf({ executable = [], covered, matched }, count, hasAttribution) {
  const [isCode, isCovered, isOwn] = [executable, covered, hasAttribution ? matched : covered]
    .map((set) => tally([set], count));
  return Array.from(
    { length: count + 1 },
    /** @returns {LineState | undefined} */
    (_, line) => isOwn?.[line] ? "own" : isCovered?.[line] ? "other" : isCode?.[line] ? "missed" : undefined,
  );
}

/** Stretches of one state, which run on over lines without code. @param {readonly (LineState | undefined)[]} states */
export function stretchesOf(states) {
  /** @type {{ state: LineState, first: number, last: number }[]} */
  const stretches = [];
  states.forEach((state, line) => {
    const open = stretches.at(-1);
    if (state && open?.state === state) open.last = line;
    else if (state) stretches.push({ state, first: line, last: line });
  });
  return stretches;
}

/** How many lines of a set lie from `first` to `last`. @param {Lines} set */
export function countWithin(set, first = 1, last = Infinity) {
  let count = 0;
  for (let index = 0; index < set.length; index += 2) {
    count += Math.max(0, Math.min(set[index + 1] ?? 0, last) - Math.max(set[index] ?? 0, first) + 1);
  }
  return count;
}
