// `parity test --affected` on a large project in which nothing, or one function, has changed.
import { join } from "node:path";
import { listFiles } from "../../src/system/files.ts";
import { sourceOf, write, writeRunnableProject } from "./projects.ts";
import { CLI, medians, ratio, report, scratchFolder, script } from "./timing.ts";

const TESTS = 2_000;

export async function benchSettled(): Promise<void> {
  using scratch = scratchFolder();
  const root = scratch.path;
  const source = writeRunnableProject(root, TESTS);
  await script(root, CLI, "test", "--workers=cpus")();
  const [time, check, listing] = await medians([
    script(root, CLI, "test", "--affected"),
    script(root, CLI, "check"),
    script(root, CLI, "affected"),
  ], 9);
  let edits = 0;
  const [edited] = await medians([() => {
    write(root, sourceOf(0), source(0).replace("return 0;", `return -${++edits};`));
    return script(root, CLI, "test", "--affected")();
  }], 3);
  const sizeOf = (...paths: string[]): number => paths.reduce((sum, path) => sum + Deno.statSync(path).size, 0);
  const set = join(root, ".parity/per-test");
  const share = sizeOf(join(root, ".parity/store.sqlite")) / sizeOf(...listFiles(set).map((path) => join(set, path)));
  report(`test --affected on ${TESTS} tests, against check`, {
    "nothing changed (at most 1.5x)": ratio(time, check),
    "one function changed": ratio(edited, check),
    "affected, nothing changed": ratio(listing, check),
    "the store against the report set (under 1x)": `${share.toFixed(3)}x`,
  });
}
