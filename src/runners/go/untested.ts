import { join } from "node:path";
import type { FileLines, Measurement } from "../../coverage/model.ts";
import { isFile, remove } from "../../system/files.ts";
import { contentHash, slugOf } from "../../system/hashes.ts";
import { ask } from "../ask.ts";
import { measurer } from "../measurer.ts";
import type { RunnerContext } from "../runner.ts";
import { type GoFlags, listFlags } from "./flags.ts";
import type { GoPackage } from "./packages.ts";

/** The lines of the packages that have no test to run. One that does not compile is an error, as in `go test`. */
export async function measureUntested(
  context: RunnerContext,
  packages: readonly GoPackage[],
  toolchain: { readonly flags: GoFlags; readonly version: string },
): Promise<Measurement> {
  const { flags, version } = toolchain;
  const untested = packages.filter(({ tests, sources }) => tests.size === 0 && sources.length > 0);
  const measure = measurer(context);
  const files = new Map<string, FileLines>();
  for (const [module, group] of Map.groupBy(untested, (found) => found.module)) {
    const sources = group.flatMap((found) => found.sources);
    const go = (...args: string[]): Promise<string> =>
      ask(context, {
        command: ["go", ...args, ...group.map(({ folder }) => folder)],
        cwd: module,
        failure: `Cannot build the Go packages without tests in ${module}`,
      });

    // Go caches little of this report, which can cost more than all the tests.
    const folder = join(context.cache, `untested-${slugOf(JSON.stringify([module, flags]))}`);
    const contents = sources.map((source) => [source, contentHash(join(context.root, source))]);
    const profile = join(
      folder,
      slugOf(JSON.stringify([version, group.map(({ importPath }) => importPath), contents])),
    );
    if (isFile(profile)) await go("list", "-export", "-test", ...listFlags(flags));
    else {
      const fresh = join(context.scratch, "untested.out");
      await go("test", ...flags.build, "-run=^$", `-coverprofile=${fresh}`);
      remove(folder);
      Deno.mkdirSync(folder, { recursive: true });
      Deno.renameSync(fresh, profile);
    }

    const measured = await measure(profile);
    for (const source of sources) {
      const lines = measured.get(source);
      if (lines) files.set(source, { ...lines, covered: [] });
    }
  }
  return files;
}
