import { unlessUnreadable } from "../system/errors.ts";
import { readText } from "../system/files.ts";

/** Shells set these anew all the time, and Parity sets its own. */
export function isVolatile(name: string): boolean {
  return /^(_|SHLVL|OLDPWD|PARITY_(EVENTS|WORKERS?(_ID)?|SELECTION|JOB_.*))$/.test(name);
}

/**
 * Guesses what code takes from a copy of the environment: each variable that is set and whose every word it holds, as a
 * settings class with the prefix `APP_` and the field `mode` holds those of `APP_MODE`.
 */
export class MentionedVariables {
  readonly #root: string;
  readonly #variables = Object.keys(Deno.env.toObject()).filter((name) => !isVolatile(name)).sort().map((name) => ({
    name,
    words: wordsOf(name),
  }));
  readonly #wanted = new Set(this.#variables.flatMap(({ words }) => words));
  readonly #byFile = new Map<string, Set<string>>();

  constructor(root: string) {
    this.#root = root;
  }

  in(paths: readonly string[]): string[] {
    const held = new Set(paths.flatMap((path) => [...this.#wordsIn(path)]));
    return this.#variables.filter(({ words }) => words.every((word) => held.has(word))).map(({ name }) => name);
  }

  #wordsIn(path: string): Set<string> {
    return this.#byFile.getOrInsertComputed(path, () => {
      const text = unlessUnreadable(() => readText(`${this.#root}/${path}`)) ?? "";
      return new Set(wordsOf(text)).intersection(this.#wanted);
    });
  }
}

function wordsOf(text: string): string[] {
  return (text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).map((word) => word.toLowerCase());
}
