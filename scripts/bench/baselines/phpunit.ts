import { join } from "node:path";
import { shellQuote } from "../../../src/execution/launch.ts";
import type { Baseline, BaselineContext, Recipe } from "../baseline.ts";

/** The project's own config with a Clover report in place of those that it names. */
function recipe({ root, settings, sourceFolders, tmp }: BaselineContext, tests: string[]): Recipe {
  const artifact = join(tmp, "clover.xml");
  const measured = join(root, sourceFolders.length === 1 ? sourceFolders[0]! : "");
  const words = [
    ...["php", "-d", `pcov.directory=${measured}`, "vendor/bin/phpunit", ...settings.args],
    ...["--no-coverage", "--do-not-cache-result", "--coverage-clover", artifact, ...tests],
  ];
  return { line: words.map(shellQuote).join(" "), artifact };
}

export const baseline: Baseline = {
  perFile: (test, context) => recipe(context, [join(context.root, test)]),
  ordinary: (context) => recipe(context, []),
};
