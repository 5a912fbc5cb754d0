import { ParityError } from "../system/errors.ts";

/** One option of `test.args`. */
export interface Option {
  /** With its dashes, and without its value. */
  readonly name: string;
  readonly value: string | undefined;
  /** As the user wrote it. */
  readonly words: readonly string[];
}

export interface Arguments {
  readonly options: readonly Option[];
  /** The files, folders and globs that choose tests. They must stay out of a single file's run. */
  readonly paths: readonly string[];
  /** `--` and what follows it. */
  readonly rest: readonly string[];
}

/** Splits `test.args`. `takesValue` tells the options whose value may be the next word. */
export function splitArguments(args: readonly string[], takesValue: (name: string) => boolean): Arguments {
  const options: Option[] = [];
  const paths: string[] = [];
  let index = 0;
  for (; index < args.length && args[index] !== "--"; index++) {
    const word = args[index]!;
    const [, name, value] = /^(-[^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === undefined) paths.push(word);
    else if (value === undefined && takesValue(name) && args[index + 1]?.startsWith("-") === false) {
      options.push({ name, value: args[++index], words: [word, args[index]!] });
    } else options.push({ name, value, words: [word] });
  }
  return { options, paths, rest: args.slice(index) };
}

/** Every value that the named options were given. */
export function valuesOf({ options }: Arguments, ...names: string[]): string[] {
  return options.flatMap(({ name, value }) => names.includes(name) && value !== undefined ? [value] : []);
}

/** The wanted options, as the user wrote them. */
export function wordsOf({ options }: Arguments, isWanted: (name: string) => boolean): string[] {
  return options.flatMap(({ name, words }) => isWanted(name) ? words : []);
}

export function refuseOptions({ options }: Arguments, names: RegExp, hint: string): void {
  const refused = options.find(({ name }) => names.test(name));
  if (refused) throw new ParityError(`Cannot use "${refused.words.join(" ")}" in test.args`, { hint });
}
