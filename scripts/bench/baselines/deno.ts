import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { shellQuote } from "../../../src/execution/launch.ts";
import { permissionFlags } from "../../../src/execution/deno_flags.ts";
import type { Baseline, BaselineContext, Recipe } from "../baseline.ts";

export const baseline: Baseline = {
  perFile(test, context) {
    // Paths in `test.args` would run too; write the options' values with `=`.
    const options = context.settings.args.filter((word) => word.startsWith("-"));
    return recipe([...options, pathToFileURL(join(context.root, test)).href], context);
  },
  ordinary: (context) => recipe(["--parallel", ...context.settings.args], context),
};

function recipe(args: readonly string[], context: BaselineContext): Recipe {
  const profiles = join(context.tmp, "profiles");
  const artifact = join(context.tmp, "lcov.info");
  const deno = (...words: string[]): string => [Deno.execPath(), ...words].map(shellQuote).join(" ");
  const test = deno("test", ...permissionFlags(context), `--coverage=${profiles}`, "--coverage-raw-data-only", ...args);
  const report = deno("coverage", profiles, "--lcov", `--output=${artifact}`, "--exclude=^$");
  // The report fails for a test that loads no source, and for a missed threshold.
  return { line: `${test} && { ${report} || true; }`, artifact };
}
