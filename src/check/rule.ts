import type { Lines } from "../coverage/lines.ts";

/** A test, or a case of one, that executes lines of a source. */
export interface CoveringTest {
  /** As the artifact spells it. */
  readonly name: string;
  /** The path of its file where that is known, else its name without the case. */
  readonly test: string;
  /** Whether its file owns the source. */
  readonly isOwner: boolean;
  /** The lines that it executes. */
  readonly lines: Lines;
}

/** All that is known of one source. Paths are relative to `root`. */
export interface SourceFacts {
  /** The absolute project root. */
  readonly root: string;
  /** The source's path. */
  readonly source: string;
  /** The source's identifier, such as `App\Cart`. */
  readonly identifier: string;
  /** Its first owner or, if it has none, the test that it should have. */
  readonly test: string;
  /** The tests that own it and exist. */
  readonly owners: readonly string[];
  /** The format of the coverage that was read. */
  readonly format: string;
  /** Whether that coverage says which test covered a line. */
  readonly hasAttribution: boolean;
  /** `unloaded` if the coverage lacks the source, and `empty` if the source has nothing to execute. */
  readonly state: "measured" | "unloaded" | "empty";
  /** Coverage by all tests: 0 when `unloaded`, 100 when `empty`. */
  readonly percent: number;
  /** When `unloaded`, the number of lines that hold code. */
  readonly executableCount: number;
  /** Absent where the coverage gives only the count. */
  readonly executableLines: Lines | undefined;
  /** What any test covers. */
  readonly coveredLines: Lines;
  /** What the owners cover. */
  readonly matchedLines: Lines;
  /** Executable lines that are not code in the owners' own processes, and so are not asked of them. */
  readonly linesBeyondOwners: Lines;
  /** Empty without attribution. */
  readonly coveringTests: readonly CoveringTest[];
  /** The added and edited lines that hold code, under `--since` only. */
  readonly changedLines: Lines | undefined;
}

/** What a rule says of one source. */
export interface RuleResult {
  /** Whether the source meets the rule. */
  readonly passed: boolean;
  /** The figure or mark to show. `-` means that the rule does not apply. */
  readonly value: string;
  /** Why it failed. */
  readonly error?: string | null | undefined;
  /** The table's text for each of the rule's columns. The default is the value. */
  readonly cells?: readonly string[] | undefined;
  /** Higher is better. A failure in the baseline passes until this falls. */
  readonly score?: number | undefined;
  /** How many lines fall short. With this, a baselined failure passes until it rises, unless the score rises too. */
  readonly missed?: number | undefined;
  /** The lines that the failure is about. */
  readonly lines?: Lines | undefined;
}

/** One parameter of a rule, which Parity validates before any test runs. */
export interface Parameter {
  /** Numbers and booleans may be quoted in the config. */
  readonly type: "number" | "string" | "boolean" | "array";
  /** Whether the config must give it. */
  readonly required?: boolean;
  /** The least number allowed. */
  readonly min?: number;
  /** The greatest number allowed. */
  readonly max?: number;
  /** The values allowed for a string, or for the items of an array. */
  readonly oneOf?: readonly string[];
}

/** A rule, built in or from a plugin. `Values` is the type of its validated parameters. */
export interface Rule<Values = Record<string, unknown>> {
  /** What `parity.yaml` calls it. */
  readonly name: string;
  /** The headers of its columns in the table. The default is its name. */
  readonly columns?: readonly string[];
  /** What the config may set. */
  readonly parameters?: { readonly [Name in keyof Values]-?: Parameter };
  /** With `false`, its failures are shown but fail nothing. */
  readonly enforced?: boolean;
  /** Judges one source. */
  evaluate(source: SourceFacts, parameters: Values): RuleResult | Promise<RuleResult>;
}
