import type { RuleResult } from "./rule.ts";

/** One rule's result for one source. */
export interface RuleReport extends RuleResult {
  /** The rule's name. */
  readonly rule: string;
  /** Whether a failure of this rule fails the source. */
  readonly enforced: boolean;
  /** Set where the source breaks the rule, but no worse than the baseline allows. `passed` is then true. */
  readonly baselined?: true;
}

/** The verdict on one source. */
export interface SourceReport {
  /** The source's project path. */
  readonly source: string;
  /** Its first owner or, if it has none, the test that it should have. */
  readonly test: string;
  /** The tests that own it and exist. */
  readonly owners: readonly string[];
  /** Whether it meets every enforced rule. */
  readonly passed: boolean;
  /** In the order of evaluation. */
  readonly rules: readonly RuleReport[];
  /** Coverage by all tests. Absent where no executable lines are known. */
  readonly percent: number | undefined;
  /** Coverage by its owners. Absent without an owner, attribution or anything to execute. */
  readonly matchedPercent: number | undefined;
  /** What to do about a failure, a sentence each. */
  readonly advice: readonly string[];
  /** The names of the tests that cover it, if they were asked for. */
  readonly tests: readonly string[] | undefined;
}

/** The verdicts on one entry of `structure`. */
export interface StructureReport {
  /** The structure's name. */
  readonly name: string;
  /** The source folder, as the config spells it. */
  readonly sourcePath: string;
  /** The test folder, as the config spells it. */
  readonly testPath: string;
  /** The table headers of each rule, in the order of evaluation. */
  readonly columns: readonly (readonly string[])[];
  /** In byte order of their paths. */
  readonly sources: readonly SourceReport[];
}

/** The coverage of the whole report, against `min_coverage_global`. */
export interface GlobalReport {
  /** Stated by the artifact, or covered over executable lines. */
  readonly percent: number;
  /** Absent if the config sets none. */
  readonly minimum: number | undefined;
  /** True without a minimum. */
  readonly passed: boolean;
  /** Set where the figure is too low, but no lower than the baseline allows. */
  readonly baselined?: true;
}

/** What `check` found. */
export interface CheckReport {
  /** Whether every source and the global figure passed. */
  readonly passed: boolean;
  /** The absolute project root. */
  readonly root: string;
  /** The config's name. */
  readonly configFile: string;
  /** The format of the coverage that was read. */
  readonly format: string;
  /** The figure for the whole report. */
  readonly global: GlobalReport;
  /** In the order of the config. */
  readonly structures: readonly StructureReport[];
  /** Tests that cover something but own no source. */
  readonly unmatchedTests: readonly string[];
  /** The baseline file, if this check wrote it. */
  readonly writtenBaseline?: string;
}
