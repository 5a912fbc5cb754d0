// Reads what a runner observes, with paths as the project spells them.
import assert from "node:assert/strict";
import { isAbsolute } from "node:path";
import { projectPath } from "../../src/system/paths.ts";
import { record } from "./oracle.ts";

const PATHS = ["modules", "files", "directories", "probes", "unmeasured"];
const NAMES = ["traces", "variables", "processes", "connections"];

/** Records a project. `seen` holds each test's observation, without paths outside the project or in `.parity/`. */
export async function observe(project, options = {}) {
  const own = (path) => path === project.root ? "." : isAbsolute(path) ? projectPath(project.root, path) : path;
  const tidy = (observation) => ({
    ...observation,
    ...Object.fromEntries(NAMES.map((key) => [key, [...observation[key] ?? []].sort()])),
    ...Object.fromEntries(PATHS.map((key) => [
      key,
      [...new Set(observation[key]?.map(own))].filter((path) => path && !path.startsWith(".parity/")).sort(),
    ])),
    entered: Object.fromEntries(Object.entries(observation.entered ?? {}).map(([path, lines]) => [own(path), lines])),
  });
  const seen = {};
  let shared;
  const onObservation = (test, observation) => {
    if (test === undefined) {
      assert.deepEqual(seen, {}, "what tests share comes first");
      shared = tidy(observation);
    } else {
      assert.equal(seen[test], undefined, "a test is observed once");
      seen[test] = tidy(observation);
    }
  };
  const run = await record(project, { ...options, onObservation });
  return { ...run, seen, shared, failures: run.results.map(({ output }) => output).join("") };
}
