import type { TestSettings } from "../config/config.ts";
import { fileOfTest } from "../ownership/naming.ts";
import { globMatcher } from "../system/globs.ts";

/** Gives the names in `test.resources` that a test holds. An inline test holds those of its file. */
export function resourceFinder({ resources }: Pick<TestSettings, "resources">): (test: string) => string[] {
  const matchers = Object.entries(resources).map(([name, globs]) => ({ name, matches: globMatcher(globs) }));
  return (test) => matchers.filter(({ matches }) => matches(fileOfTest(test))).map(({ name }) => name);
}
