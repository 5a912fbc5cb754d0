// Feeds a parser damaged copies of real samples. With PARITY_FUZZ, it also looks for time that outgrows the input.
import assert from "node:assert/strict";
import { ParityError } from "../../src/system/errors.ts";
import { listFiles, readText } from "../../src/system/files.ts";
import { REPOSITORY } from "../project.ts";
import { drawn, EFFORT, fc } from "../property.ts";

const TOKENS = [
  ..."\0\r\n\t \"'`\\/<>&;:,.*?!#%@$|=-+([{}])a0\ufeff\u2028\ud800é",
  ...["../", "**/", "/*", "//", "<!--", "<a>", "&a;", "${", "```\n", "\n ", "{a,b}", "{a:", "*a", "&a ", "+(a|", "- "],
];
const NUMBERS = ["0", "-1", "1.5", "9999999", "4294967296", "9007199254740991", "1e999", "NaN", "1-9007199254740991"];
const WORDS = ["__proto__", "constructor", "..", "", "a".repeat(300)];
const VALUES = [
  ...[null, true, 0, -1, 1.5, 9_999_999, 2 ** 53 - 1, [], [[]], [null], [1, 2 ** 53 - 1], [5, 1], {}, { toString: 0 }],
  ...[...WORDS, "\0", "/", ".", "src", "reports", "../a", "[", "a".repeat(70_000)],
];
/** Deeper than any stack. */
const DEEP = "[".repeat(20_000) + "]".repeat(20_000);
const PUMPED_CHARACTERS = EFFORT === 1 ? 5_000 : 100_000;

const pick = (list, number) => list[number % list.length];

function replaceOne(text, pattern, at, replacement) {
  const match = pick([...text.matchAll(pattern)], at);
  return match ? text.slice(0, match.index) + replacement(match[0]) + text.slice(match.index + match[0].length) : text;
}

function splice(text, at, length, insertion) {
  const start = at % (text.length + 1);
  return text.slice(0, start) + insertion(text.slice(start, start + length)) + text.slice(start + length);
}

/** Puts another value, or none, somewhere in a JSON document. */
function replaceValue(text, at, choice) {
  const places = [];
  try {
    const document = JSON.parse(text, function (key, value) {
      return key && places.push([this, key]), value;
    });
    const [holder, key] = pick(places, at);
    holder[key] = pick([...VALUES, undefined, "DEEP"], choice);
    return JSON.stringify(document).replace('"DEEP"', DEEP);
  } catch {
    return replaceOne(text, /(?<=: ).+|(?<==)"[^"]*"/g, at, () => JSON.stringify(pick(VALUES, choice)));
  }
}

/** Each takes a place, a choice, and the length that a repetition is to reach. */
const EDITS = {
  cut: (text, at) => text.slice(0, at % (text.length + 1)),
  drop: (text, at, choice) => splice(text, at, 1 + choice % 20, () => ""),
  insert: (text, at, choice) => splice(text, at, 0, () => pick(TOKENS, choice)),
  number: (text, at, choice) => replaceOne(text, /\d+/g, at, () => pick(NUMBERS, choice)),
  word: (text, at, choice) => replaceOne(text, /[a-z]+/gi, at, () => pick(WORDS, choice)),
  line: (text, at, choice) => replaceOne(text, /.*\n/g, at, (line) => line.repeat(choice % 2 * 2)),
  value: replaceValue,
};
const repeated = (piece, length) => piece.repeat(length / (piece.length || 1));
const PUMPS = {
  token: (text, at, choice, length) => splice(text, at, 0, () => repeated(pick(TOKENS, choice), length)),
  piece: (text, at, choice, length) => splice(text, at, 1 + choice % 12, (piece) => repeated(piece, length)),
  lines: (text, at, _, length) => replaceOne(text, /.*\n/g, at, (line) => repeated(line, length)),
};

const editOf = (...names) => fc.tuple(fc.constantFrom(...names), fc.nat(), fc.nat());
const edits = (isJson) =>
  fc.oneof(
    { arbitrary: fc.array(editOf(...Object.keys(EDITS)), { minLength: 1, maxLength: 3 }), weight: 3 },
    { arbitrary: fc.tuple(editOf("value")), weight: isJson ? 6 : 1 },
    { arbitrary: fc.tuple(editOf(...Object.keys(PUMPS))), weight: 2 },
  );

/** The files beneath a folder of the repository whose paths match, as `[path, text]`. */
export function samplesIn(folder, pattern) {
  return listFiles(`${REPOSITORY}/${folder}`).filter((path) => pattern.test(path))
    .map((path) => [path, readText(`${REPOSITORY}/${folder}/${path}`)]);
}

/**
 * Asserts that `read(text, name)` gives a result or a refusal for each damaged sample. A refusal is a `ParityError` that
 * matches `names`, or an instance of it. Without `names`, it may not refuse at all.
 */
export async function fuzz(samples, count, read, names = undefined) {
  assert.ok(samples.length > 0);
  const isRefusal = (error) =>
    names instanceof RegExp
      ? error instanceof ParityError && names.test(error.message)
      : names && error instanceof names;
  const faults = new Map();
  let accepted = 0;
  const isJson = samples.some(([, text]) => text.startsWith("{"));
  for (const [which, steps] of drawn(fc.tuple(fc.nat(), edits(isJson)), count)) {
    const [name, sample] = pick(samples, which);
    const damaged = (length) =>
      steps.reduce((text, [edit, at, choice]) => (EDITS[edit] ?? PUMPS[edit])(text, at, choice, length), sample);
    const note = (kind, what) =>
      faults.getOrInsert(
        kind,
        `${what}\n  ${name.slice(0, 80).split("\n")[0]} with ${difference(sample, damaged(40))}`,
      );
    const cpuMsAt = async (length) => {
      const [text, since] = [damaged(length), process.cpuUsage()];
      try {
        await read(text, name);
        accepted++;
      } catch (error) {
        const [, place = ""] = /file:\S*?\/src\/(\S+)/.exec(error?.stack) ?? [];
        if (!isRefusal(error)) note(place + error?.name, `${JSON.stringify(String(error).slice(0, 200))} at ${place}`);
      }
      return Object.values(process.cpuUsage(since)).reduce((user, system) => user + system) / 1000;
    };
    const ms = await cpuMsAt(PUMPED_CHARACTERS);
    if (EFFORT === 1 || ms < 250 || faults.size > 8) continue;
    const [quarter, whole] = [await cpuMsAt(PUMPED_CHARACTERS / 4), await cpuMsAt(PUMPED_CHARACTERS)];
    if (Math.min(ms, whole) > Math.max(250, quarter * 10) || quarter > 2000) {
      note(steps, `${quarter} ms, then ${whole}`);
    }
  }
  assert.ok(faults.size === 0, [...faults.values()].join("\n"));
  assert.ok(accepted > 0, "No damaged sample got past the first check");
}

function difference(sample, text) {
  const before = sample.startsWith("{") && !text.includes("\n") ? sample.replace(/\s+/g, "") : sample;
  const start = Math.max(0, [...text].findIndex((character, index) => character !== before[index]));
  return JSON.stringify(text.slice(Math.max(0, start - 50), start + 60));
}
