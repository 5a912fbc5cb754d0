import { join } from "node:path";
import { shellQuote } from "../../../src/execution/launch.ts";
import type { Baseline, BaselineContext, Recipe } from "../baseline.ts";
import { CLI } from "../timing.ts";

export const baseline: Baseline = {
  perFile: (test, context) => recipe(["--manifest=:memory:", join(context.root, test)], context),
  ordinary: (context) => recipe([], context),
};

/** Workers inherit the variable that makes Deno write profiles. */
function recipe(args: readonly string[], { root, tmp }: BaselineContext): Recipe {
  const profiles = join(tmp, "profiles");
  const artifact = join(tmp, "lcov.info");
  const deno = (...words: string[]): string => [Deno.execPath(), ...words].map(shellQuote).join(" ");
  const run = deno("run", "-A", CLI, "run", `--config=${join(root, "parity.yaml")}`, ...args);
  const report = deno("coverage", profiles, "--lcov", `--output=${artifact}`, "--exclude=^$", `--include=${root}/`);
  return { line: `DENO_COVERAGE_DIR=${shellQuote(profiles)} ${run} && { ${report} || true; }`, artifact };
}
