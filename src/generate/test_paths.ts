import { posix } from "node:path";
import type { Structure } from "../config/config.ts";
import { generatedAfter, isGeneratedTest } from "../ownership/generated.ts";
import { TestPatterns } from "../ownership/patterns.ts";
import { nameOf, type OwnedSource, spareTests } from "../ownership/sources.ts";
import { exists } from "../system/files.ts";
import { pathBeneath } from "../system/paths.ts";

/** What runners collect with no config. */
const COLLECTED = /(^|\/)(test_[^/]*\.py|[^/]*_test\.py|[^/]*[._](test|spec)\.[cm]?[jt]sx?)$/;

/** A source that tests can be written for. */
export interface Subject extends OwnedSource {
  readonly structure: Structure;
}

/** Hands out the paths of new tests, each once. Nothing that a model says has a part in them. */
export class TestPaths {
  readonly #root: string;
  /** Pytest refuses two files of one name outside packages, whatever their folders. */
  readonly #names: Set<string>;

  constructor(root: string, files: Iterable<string>) {
    this.#root = root;
    this.#names = new Set([...files].filter(isGeneratedTest).map((path) => posix.basename(path)));
  }

  next({ path, owners, candidates, structure }: Subject): string {
    const source = nameOf(pathBeneath(structure.sourceFolder, path)!, structure.naming.sourceExtensions)!;
    const patterns = new TestPatterns(structure);
    const absent = [...candidates, ...spareTests(structure, patterns, source)].filter((test) => COLLECTED.test(test));
    const namesake = [...owners.filter((owner) => owner !== path), ...absent]
      .find((test) => !isGeneratedTest(test) && generatedAfter(test, source.name, 1))!;
    for (let number = 1;; number++) {
      const test = generatedAfter(namesake, source.name, number)!;
      if (this.#names.has(posix.basename(test)) || exists(`${this.#root}/${test}`)) continue;
      this.#names.add(posix.basename(test));
      return test;
    }
  }
}
