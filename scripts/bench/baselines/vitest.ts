import { join } from "node:path";
import { testArgument } from "../../../src/runners/test_argument.ts";
import type { Baseline, BaselineContext, Recipe } from "../baseline.ts";
import { packageScript } from "../package_script.ts";

function vitest(context: BaselineContext, more: readonly string[]): Recipe {
  // The empty value must not stand before a filter, which it would take.
  const coverage = ["thresholds=", "enabled", "reporter=lcovonly", `reportsDirectory=${context.tmp}/coverage`];
  const args = [
    "vitest",
    "run",
    ...context.settings.args.filter((arg) => arg !== "--coverage"),
    ...coverage.map((option) => `--coverage.${option}`),
    ...more,
  ];
  return { line: packageScript(context.cwd, args), artifact: join(context.tmp, "coverage", "lcov.info") };
}

export const baseline: Baseline = {
  perFile(test, context): Recipe {
    const path = testArgument(context, test);
    // A filter matches any part of a name, so longer names are excluded.
    const glob = path.replace(/[()[\]{}*?!+@|\\]/g, "\\$&");
    return vitest(context, [path, ...[`${glob}?*`, `**/?*${glob}`, `*/**/${glob}`].map((one) => `--exclude=${one}`)]);
  },
  // As many workers as Parity takes. Vitest's default is one fewer.
  ordinary: (context) => vitest(context, [`--maxWorkers=${navigator.hardwareConcurrency}`]),
};
