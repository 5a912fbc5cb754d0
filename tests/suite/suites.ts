// Projects whose test files are written for `parity run`.
import { discoverCases } from "../../src/suite/discovery.ts";
import { Pool } from "../../src/suite/pool.ts";
import { project } from "../project.ts";

export const ASSERT = 'import assert from "node:assert/strict";\n';

/** A project with a config. `place` runs workers in it. */
export function suite(files, test = {}) {
  const made = project({ "parity.yaml": { test }, ".scratch/.keep": "", ...files });
  const { root } = made;
  const { signal } = new AbortController();
  const permissions = test.permissions ?? {};
  return {
    ...made,
    place: { root, cwd: root, scratch: made.path(".scratch"), permissions, timeoutSeconds: 120, signal },
  };
}

/** Loads the named files in one worker. */
export async function loaded(made, files, workers = 1) {
  const pool = new Pool(made.place, files, () => {});
  return {
    pool,
    ...await discoverCases(pool, files, workers),
    [Symbol.asyncDispose]: () => pool[Symbol.asyncDispose](),
  };
}

/** A case as discovery gives it. */
export function found(description, more = {}, index = 0) {
  const empty = { tags: [], resources: {}, groupPath: [], inheritedGroupTags: [], groupScopes: [] };
  const test = { fingerprint: description, description, file: "a_test.ts", line: 1, ...empty, ...more };
  return { test, index, entry: test.file, home: 1 };
}

export const descriptions = (cases) => cases.map(({ test }) => test.description);

export const statuses = (results) => Object.fromEntries(results.map(({ test, status }) => [test.description, status]));
