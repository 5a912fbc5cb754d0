// Small projects for the runners that start a process for each test file.
import { join } from "node:path";
import { recordedByTest } from "../../scripts/bench/baseline.ts";
import { loadConfig } from "../../src/config/load.ts";
import { project } from "../project.ts";
import { TOOLS } from "./oracle.ts";
import { resultOf } from "./results.ts";

export const SIGN = "exports.sign = (n) => {\n  if (n < 0) {\n    return -1;\n  }\n  return 1;\n};\n";

/** A parity.yaml with the given `test` settings. */
export function configWith(test) {
  const settings = { source_extension: [".js", ".mjs", ".ts"], test_suffix: ".test" };
  return { settings, structure: [{ name: "All", paths: { source: "src", test: "test" } }], test };
}

export function projectWith(test, files) {
  return project({ "parity.yaml": configWith(test), ...files });
}

/** Makes the packages of a folder in `.tools` the project's own. */
export function install(made, folder) {
  Deno.mkdirSync(made.path("node_modules"));
  const packages = join(TOOLS, folder, "node_modules");
  for (const { name } of Deno.readDirSync(packages)) {
    if (name !== ".cache") Deno.symlinkSync(join(packages, name), made.path(`node_modules/${name}`));
  }
  return made;
}

export function casesOf(run, test) {
  return resultOf(run, test).cases.map(({ name, outcome }) => `${outcome} ${name}`);
}

export function linesByTest({ config }) {
  return recordedByTest(loadConfig({ config }));
}
