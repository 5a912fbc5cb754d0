import type { Permissions, SandboxSettings, Workers } from "../config/config.ts";
import type { ProjectOptions } from "../config/load.ts";
import type { MutantResult, VettedTest } from "./results.ts";

/** A test that exists only in a copy of the project, where no other candidate does. */
export interface Candidate {
  /** Its project path. It stands in for a file that is already there. */
  readonly path: string;
  /** Its content. */
  readonly text: string;
  /** The source that it is meant to own. */
  readonly source: string;
}

/** What happens while tests are vetted. */
export type VetEvent =
  /** The tests that are about to be judged. */
  | { readonly type: "plan"; readonly tests: readonly string[] }
  /** A test begins a step that is not reused from an earlier run. */
  | { readonly type: "step"; readonly test: string; readonly step: "stability" | "coverage" | "mutation" }
  | { readonly type: "mutant"; readonly test: string; readonly mutant: MutantResult }
  | { readonly type: "result"; readonly result: VettedTest }
  /** Something worth a line, such as why a slower method was taken. */
  | { readonly type: "notice"; readonly message: string };

/** What `vet` takes. Without `paths`, `since` or `candidates`, it judges every test. */
export interface VetOptions extends ProjectOptions {
  /** Test files or folders, absolute or relative to the project root. */
  readonly paths?: readonly string[] | undefined;
  /** Keeps to the tests that changed since the merge base with this revision, and the owners of sources that did. */
  readonly since?: string | undefined;
  /** Tests to judge that are not in the project. Nothing about them is stored. */
  readonly candidates?: readonly Candidate[] | undefined;
  /**
   * How many mutants to try for each test, or the ids of those to try. The default is 20, and then up to 80 more until
   * one is killed. A test is given only mutants that it executes.
   */
  readonly mutants?: number | "all" | readonly string[] | undefined;
  /** Chooses the sample. The default is 1. */
  readonly seed?: number | undefined;
  /** The percentage of its mutants that each test must kill for the run to pass. */
  readonly minScore?: number | undefined;
  /** How many runs take place at once. Only with this are the mutants of one test tried side by side. */
  readonly workers?: Workers | undefined;
  /** With `false`, no other test is run for the coverage delta, which is then `null` if one would have to be. */
  readonly delta?: boolean | undefined;
  /** With `false`, no earlier result is reused. */
  readonly cache?: boolean | undefined;
  /** With `false`, each mutant gets a new process of the runner. */
  readonly warm?: boolean | undefined;
  /** Replaces `test.sandbox` and `test.permissions` for all that runs. Without a working sandbox, nothing does. */
  readonly sandbox?: { readonly settings: SandboxSettings; readonly permissions: Permissions } | undefined;
  /**
   * Absolute paths of files and folders in the project that no copy has. With it a sandbox shows nothing of the
   * original but its installed packages and environments, so set `sandbox` too.
   */
  readonly hidden?: readonly string[] | undefined;
  /** Seconds for one run of one test, in place of `test.timeout`. A test that reaches it has `timedOutAfter`. */
  readonly timeout?: number | undefined;
  /** Seconds for the whole call, which then rejects with a `TimeLimitError`. */
  readonly timeLimit?: number | undefined;
  /** Ends every runner and cleans up. The call then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Receives progress. */
  readonly onEvent?: ((event: VetEvent) => void) | undefined;
}
