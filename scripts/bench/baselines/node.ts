import { join } from "node:path";
import { shellQuote } from "../../../src/execution/launch.ts";
import { fileArgument, readOptions } from "../../../src/runners/node/options.ts";
import { testArgument } from "../../../src/runners/test_argument.ts";
import { nodeCommand } from "../../../src/runners/javascript/node_process.ts";
import type { Baseline, BaselineContext, Recipe } from "../baseline.ts";

export const baseline: Baseline = {
  perFile(test, context) {
    const version = new TextDecoder().decode(new Deno.Command("node", { args: ["--version"] }).outputSync().stdout);
    const file = fileArgument(testArgument(context, test), parseInt(version.slice(1)));
    return recipe([...readOptions(context.settings.args).running, file], context);
  },
  ordinary: (context) => recipe(context.settings.args, context),
};

function recipe(args: readonly string[], { tmp }: BaselineContext): Recipe {
  const artifact = join(tmp, "lcov.info");
  const reporters = [["spec", "stdout"], ["lcov", artifact]]
    .flatMap(([name, destination]) => [`--test-reporter=${name}`, `--test-reporter-destination=${destination}`]);
  const command = nodeCommand(["--test", "--experimental-test-coverage", ...reporters, ...args]);
  return { line: command.map(shellQuote).join(" "), artifact };
}
