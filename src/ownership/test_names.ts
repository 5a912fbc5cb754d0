import { posix } from "node:path";
import { readPhpDeclarations } from "../syntax/php_declarations.ts";
import { isFile, readText } from "../system/files.ts";
import { projectPath } from "../system/paths.ts";

export interface NameContext {
  readonly root: string;
  /** Each owner's path and identifier. */
  readonly owners: ReadonlyMap<string, string>;
  /** The file behind a name, where a report set recorded it. */
  readonly recorded: ReadonlyMap<string, string>;
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** The part of an artifact's test name that stands for the file: no case, and not the `P\` that Pest adds. */
export function fileNameIn(testName: string): string {
  return testName.split(/::| > /, 1)[0]!.replace(/^P?\\/, "");
}

/** Finds the test files behind the names in an artifact. Only whole names and whole folders match. */
export async function resolveTestNames(names: Iterable<string>, context: NameContext): Promise<Map<string, string[]>> {
  const resolved = new Map<string, string[]>();
  let index: OwnerIndex | undefined;
  for (const name of names) {
    if (resolved.has(name)) continue;
    const recorded = context.recorded.get(name);
    resolved.set(name, recorded ? [recorded] : await (index ??= new OwnerIndex(context)).find(name));
  }

  // A bare name does not also stand for a test that the artifact names more exactly.
  const exactlyNamed = new Set([...resolved.values()].filter((tests) => tests.length === 1).flat());
  for (const [name, tests] of resolved) {
    if (tests.length < 2) continue;
    const open = tests.filter((test) => !exactlyNamed.has(test));
    resolved.set(name, open);
    if (open.length > 1) context.onWarning?.(`The test name "${name}" counts for each of ${open.join(", ")}.`);
  }
  return resolved;
}

class OwnerIndex {
  readonly #root: string;
  readonly #byIdentifier: Map<string, string[]> = new Map();
  readonly #byEnding: Map<string, string[]> = new Map();

  constructor({ root, owners }: NameContext) {
    this.#root = root;
    for (const [path, identifier] of owners) {
      add(this.#byIdentifier, identifier, path);
      for (const ending of endingsOf(path)) {
        for (const spelling of [ending, ending.replace(/\.[^./]+$/, "")]) {
          add(this.#byEnding, simplify(spelling), path);
          // LCOV allows only word characters in a test name.
          add(this.#byEnding, simplify(spelling).replace(/\W/g, "_"), path);
        }
      }
    }
  }

  async find(name: string): Promise<string[]> {
    return this.#byIdentifier.get(name) ?? this.#asPath(name) ?? this.#byEnding.get(simplify(name)) ??
      this.#asPythonCase(name) ?? await this.#asPhpClass(name);
  }

  #asPath(name: string): string[] | undefined {
    const path = name.replaceAll("\\", "/");
    if (!/^[^\0]{1,1000}\.\w+$/.test(path)) return undefined;
    const inside = /^[a-z]:\//i.test(path) ? undefined : projectPath(this.#root, path);
    // A path from another machine ends in the project's own.
    const file = (inside === undefined ? endingsOf(path) : [inside]).find((path) => isFile(`${this.#root}/${path}`));
    return file === undefined ? undefined : [file.replace(/^\//, "")];
  }

  /** coverage.py names a context `module.Class.function`. */
  #asPythonCase(name: string): string[] | undefined {
    for (let end = name.lastIndexOf("."); end > 0; end = name.lastIndexOf(".", end - 1)) {
      const tests = this.#byEnding.get(simplify(`${name.slice(0, end)}.py`));
      if (tests) return tests;
    }
    return undefined;
  }

  /** A class's namespace need not follow its folders, so the file is asked. */
  async #asPhpClass(name: string): Promise<string[]> {
    const { dir, base } = posix.parse(name.replaceAll("\\", "/"));
    for (const path of this.#byEnding.get(simplify(`${base}.php`)) ?? []) {
      const { namespace } = await readPhpDeclarations(readText(`${this.#root}/${path}`));
      if (simplify(namespace) === simplify(dir)) return [path];
    }
    return [];
  }
}

function simplify(name: string): string {
  return name.toLowerCase().replace(/[\\.]/g, "/");
}

/** `a/b/c`, `b/c` and `c`. */
function endingsOf(path: string): string[] {
  return path.split("/").map((_, index, segments) => segments.slice(index).join("/"));
}

function add(index: Map<string, string[]>, key: string, path: string): void {
  const paths = index.getOrInsert(key, []);
  if (paths.at(-1) !== path) paths.push(path);
}
