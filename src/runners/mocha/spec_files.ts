import { readText } from "../../system/files.ts";

const DEFINES_TESTS = /(?<![.\w])(describe|context|it|specify|suite|test)(\.\w+)?\s*\(/;
const SETS_UP = /^((before|after)(Each)?|setup|teardown|suiteSetup|suiteTeardown)\s*\(|^global(This)?\.\w+\s*=/m;

/** What Mocha would load, as absolute paths. */
export interface Listing {
  /** Those of `--file`. */
  readonly first: readonly string[];
  /** All of them, in order. */
  readonly files: readonly string[];
}

/** Mocha's files, sorted into tests and the files that every test needs. */
export class SpecFiles {
  readonly tests: readonly string[];
  /** Files among the specs that hold no test, but root hooks or globals, which an ordinary run shares. */
  readonly setup: readonly string[];
  readonly #shared: readonly string[];
  readonly #order: ReadonlyMap<string, number>;

  constructor({ first, files }: Listing) {
    const unique = [...new Set(files)];
    const specs = unique.filter((file) => !first.includes(file));
    this.setup = specs.filter((file) => onlySetsUp(readText(file)));
    this.tests = specs.filter((file) => !this.setup.includes(file));
    this.#shared = [...new Set(first), ...this.setup];
    this.#order = new Map(unique.map((file, index) => [file, index]));
  }

  /** The files to load for one test, in Mocha's order. */
  filesFor(test: string): string[] {
    return [...this.#shared, test].sort((left, right) => this.#order.get(left)! - this.#order.get(right)!);
  }
}

/** Whether a file's text holds root hooks or globals, and no test. */
export function onlySetsUp(text: string): boolean {
  return SETS_UP.test(text) && !DEFINES_TESTS.test(text);
}
