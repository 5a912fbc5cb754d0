import { splitArguments } from "../../runners/arguments.ts";

/** Only the named options of a script's arguments: those with a value, and those without. */
export function onlyOptions(args: readonly string[], valued: RegExp, flags?: RegExp): string[] {
  return splitArguments(args, (name) => valued.test(name)).options
    .filter(({ name, words }) => (valued.test(name) || flags?.test(name)) && !words.some(needsShell))
    .flatMap(({ words }) => words);
}

/** A script's arguments without the options that match. Those that match `valued` too lose the word after them. */
export function withoutOptions(args: readonly string[], dropped: RegExp, valued: RegExp): string[] {
  const isDropped = (word: string): boolean => dropped.test(word.split("=", 1)[0]!);
  return args.filter((word, index) => {
    const [previous = "", next = ""] = [args[index - 1], args[index + 1]];
    const isDroppedValue = isDropped(previous) && valued.test(previous) && !previous.includes("=");
    const losesValue = /^-[^=]+$/.test(word) && needsShell(next);
    return !isDropped(word) && !isDroppedValue && !needsShell(word) && !losesValue;
  });
}

export function needsShell(word: string): boolean {
  return /[$`]/.test(word);
}
