// A bundle is stricter than a compiled program: whatever is not imported is not there.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { listFiles, readText } from "../../src/system/files.ts";
import { deno, run } from "./processes.ts";
import { ENTRY_POINTS, REPOSITORY } from "./program.ts";

const urlOf = (path: string): string => pathToFileURL(join(REPOSITORY, path)).href;

export async function checkBundle(scratch: string): Promise<void> {
  // In place of the computed import, a loader that spells out each command.
  const loads = ENTRY_POINTS.map((path) => `"${path}": () => import("${urlOf(path)}")`);
  const loader = `export const loadCommand = (name) => ({ ${loads} })["src/cli/" + name + "_command.ts"]();`;
  const [map, bundle] = [join(scratch, "map.json"), join(scratch, "parity.js")];
  Deno.writeTextFileSync(join(scratch, "loader.js"), loader);
  Deno.writeTextFileSync(map, JSON.stringify({ imports: { [urlOf("src/cli/loader.ts")]: "./loader.js" } }));
  await run(deno("bundle", `--import-map=${map}`, `--output=${bundle}`, "cli.ts"));

  const folder = join(REPOSITORY, "tests/end_to_end");
  const tests = listFiles(folder).filter((name) => /(?<!_tools)_test\.ts$/.test(name)).map((name) => join(folder, name))
    .filter((path) => readText(path).includes("spawnParity("));
  await run(deno("test", "-A", "--no-check", ...tests), { env: { PARITY_BUNDLE: bundle } });
}
