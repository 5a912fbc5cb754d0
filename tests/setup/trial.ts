// Runs `init` on a temporary project, and reads the result back as `test` and `check` would.
import assert from "node:assert/strict";
import { loadConfig } from "../../src/config/load.ts";
import { discoverSources } from "../../src/ownership/sources.ts";
import { init } from "../../src/setup/init.ts";
import { project } from "../project.ts";

/** `names` are files whose content does not matter, with spaces between them. */
export async function trial(names, files = {}) {
  using p = project({ ...Object.fromEntries(names.split(/\s+/).filter(Boolean).map((name) => [name, ""])), ...files });
  const { notes } = await init({ config: p.config });
  const config = loadConfig({ config: p.config, onWarning: assert.fail });
  const sources = discoverSources(config).flatMap(({ sources }) => sources);
  return {
    notes,
    config,
    text: p.read("parity.yaml"),
    structure: config.structures[0],
    runs: config.structures.map(({ test }) => `${test.runner} in ${test.cwd || "."}`),
    owners: Object.fromEntries(sources.map(({ path, owners }) => [path, owners.join(" ")])),
    thresholds: notes.filter((note) => /^(Carried|Did not carry) over/.test(note)),
  };
}

/** A JavaScript package with one source and its test. */
export function scripted(test, files = {}, manifest = {}) {
  return trial("src/a.js test/a.test.js", { "package.json": { scripts: { test }, ...manifest }, ...files });
}
