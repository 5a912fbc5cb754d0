// A generated test is named like another test of its source, with a mark after the source's name.
import { posix } from "node:path";
import { entriesOf } from "../system/files.ts";
import { comparePaths } from "../system/paths.ts";
import type { SourceName } from "./patterns.ts";

const MARK = "_parity_gen_";
const ENDING = /\.(py|[jt]sx?|[cm][jt]s)$/;
const MARKED = new RegExp(`${MARK}\\d+(?=[^/]*${ENDING.source})`);

/** Whether tests can be generated for a source that ends like this. */
export function canGenerateFor(path: string): boolean {
  return ENDING.test(path);
}

export function isGeneratedTest(path: string): boolean {
  return path.includes(MARK) && MARKED.test(path);
}

/** The test that the runners of a source's language collect by default. It need not exist. */
export function defaultTestOf(testFolder: string, { dir, name, ext }: SourceName): string {
  return [testFolder, dir, ext === ".py" ? `test_${name}.py` : `${name}.test${ext}`].filter(Boolean).join("/");
}

/** The generated test that is named after `test`. `undefined` unless that file's name holds the source's as a word. */
export function generatedAfter(test: string, name: string, number: number): string | undefined {
  const { dir, base } = posix.parse(test);
  const marked = base.replace(new RegExp(`(?<![a-z\\d])${RegExp.escape(name)}(?![a-z\\d])`), `$&${MARK}${number}`);
  return isGeneratedTest(marked) ? posix.join(dir || ".", marked) : undefined;
}

/** Finds generated tests by the tests that they are named after. It reads each folder once. */
export class GeneratedTests {
  /** The plain files in those folders. Not asking about each again pays for the reading. */
  readonly seenFiles: Set<string> = new Set();
  readonly #root: string;
  readonly #folders = new Set<string>();
  readonly #byTest = new Map<string, Set<string>>();

  /** `formerPaths` may be gone, and are found all the same. */
  constructor(root: string, formerPaths: readonly string[] = []) {
    this.#root = root;
    for (const path of formerPaths) this.#add(path);
  }

  namedAfter(tests: readonly string[]): string[] {
    for (const test of tests) {
      const folder = test.slice(0, test.lastIndexOf("/") + 1);
      if (this.#folders.has(folder)) continue;
      this.#folders.add(folder);
      for (const { name, isFile } of entriesOf(`${this.#root}/${folder}`)) {
        if (isFile) this.seenFiles.add(folder + name);
        this.#add(folder + name);
      }
    }
    return this.#byTest.size === 0 ? [] : tests.flatMap((test) => [...this.#byTest.get(test) ?? []]).sort(comparePaths);
  }

  #add(path: string): void {
    if (isGeneratedTest(path)) this.#byTest.getOrInsert(path.replace(MARKED, ""), new Set()).add(path);
  }
}
