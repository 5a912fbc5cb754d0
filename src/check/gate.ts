import { resolve } from "node:path";
import type { Config } from "../config/config.ts";
import type { ProjectOptions } from "../config/load.ts";
import { ParityError } from "../system/errors.ts";
import { type Changes, changesSince } from "../system/git.ts";
import { type Baseline, BaselineRecorder, readBaseline } from "./baseline.ts";
import { openRulebook, type Rulebook } from "./rulebook.ts";

/** What `check` takes. */
export interface CheckOptions extends ProjectOptions {
  /** Judges only the sources that changed since the merge base with this git revision, or whose owner changed. */
  readonly since?: string | undefined;
  /** Writes today's failures to the baseline file, and so passes. */
  readonly updateBaseline?: boolean | undefined;
  /** Names the tests that cover each source. */
  readonly showTests?: boolean | undefined;
}

/** All that a check needs apart from coverage. */
export interface Gate {
  readonly rulebook: Rulebook;
  readonly changes: Changes | undefined;
  readonly baseline: Baseline;
}

/** Fails on whatever can be known to be wrong before any test runs. */
export async function openGate(config: Config, { since, updateBaseline, onWarning }: CheckOptions): Promise<Gate> {
  if (updateBaseline && since !== undefined) {
    throw new ParityError("Cannot update the baseline from changed sources alone", { hint: 'Leave out "--since".' });
  }
  return {
    rulebook: await openRulebook(config, onWarning),
    changes: since === undefined ? undefined : changesSince(config.root, since),
    baseline: updateBaseline ? new BaselineRecorder() : readBaseline(resolve(config.root, config.baseline)),
  };
}
