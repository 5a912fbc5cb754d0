/**
 * Parity knows which test executes which line. This library offers the jobs of its command line: they return values and
 * emit events, and never print or exit.
 *
 * ```ts ignore
 * import { runTests } from "./mod.ts";
 *
 * const { passed, check } = await runTests({ config: "parity.yaml", workers: "cpus" });
 * const failing = check?.structures.flatMap(({ sources }) => sources.filter((source) => !source.passed));
 * ```
 *
 * @module
 */
export { check } from "./src/check/check.ts";
export { exportCoverage, type ExportOptions } from "./src/check/export.ts";
export type { CheckOptions } from "./src/check/gate.ts";
export type { CheckReport, GlobalReport, RuleReport, SourceReport, StructureReport } from "./src/check/report.ts";
export type { CoveringTest, Parameter, Rule, RuleResult, SourceFacts } from "./src/check/rule.ts";
export type { Workers } from "./src/config/config.ts";
export type { ProjectOptions } from "./src/config/load.ts";
export type { Lines } from "./src/coverage/lines.ts";
export type { CaseResult, Outcome, TestResult } from "./src/execution/results.ts";
export type { TestEvent, TestOptions, TestRun } from "./src/record/options.ts";
export { runTests } from "./src/record/run_tests.ts";
export { init, type InitOptions, type InitResult } from "./src/setup/init.ts";
export { ParityError } from "./src/system/errors.ts";
