import { join } from "node:path";
import { shellQuote } from "../../../src/execution/launch.ts";
import { requirePackage } from "../../../src/runners/javascript/project_install.ts";
import { findCoverageTool } from "../../../src/runners/mocha/coverage_tool.ts";
import { testArgument } from "../../../src/runners/test_argument.ts";
import { nodeCommand } from "../../../src/runners/javascript/node_process.ts";
import type { Baseline, BaselineContext, Recipe } from "../baseline.ts";

export const baseline: Baseline = {
  perFile(test, context) {
    // Mocha adds a file to the `spec` of its config, so every other file is ignored instead.
    const glob = testArgument(context, test).replace(/[*?[(]/g, "[$&]");
    return recipe(["--all=false"], ["--ignore", `!${glob}`], context);
  },
  ordinary: (context) => recipe([], [], context),
};

function recipe(toolArgs: readonly string[], mochaArgs: readonly string[], context: BaselineContext): Recipe {
  const { cwd, tmp, settings } = context;
  const { name, folder } = findCoverageTool(cwd);
  const reporting = ["--check-coverage=false", "--reporter=lcovonly", `--report-dir=${tmp}`];
  const raw = `--temp-${name === "c8" ? "directory" : "dir"}=${join(tmp, "raw")}`;
  const mocha = ["node", join(requirePackage(cwd, "mocha").folder, "bin/mocha.js"), ...settings.args, ...mochaArgs];
  const command = nodeCommand([join(folder, `bin/${name}.js`), ...reporting, raw, ...toolArgs, ...mocha]);
  return { line: command.map(shellQuote).join(" "), artifact: join(tmp, "lcov.info") };
}
