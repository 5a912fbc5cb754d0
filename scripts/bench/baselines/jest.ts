import { join } from "node:path";
import type { Baseline, BaselineContext, Recipe } from "../baseline.ts";
import { packageScript } from "../package_script.ts";

function jest({ cwd, tmp, settings }: BaselineContext, more: readonly string[]): Recipe {
  const coverage = [
    "--coverage",
    "--coverageReporters=lcovonly",
    `--coverageDirectory=${tmp}`,
    "--coverageThreshold={}",
  ];
  const line = packageScript(cwd, ["jest", ...settings.args, ...coverage, ...more]);
  return { line, artifact: join(tmp, "lcov.info") };
}

export const baseline: Baseline = {
  perFile: (test, context) => jest(context, ["--runTestsByPath", join(context.root, test)]),
  // Jest chooses its workers, as it does under Parity.
  ordinary: (context) => jest(context, []),
};
