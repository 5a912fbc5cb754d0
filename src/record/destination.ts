import { resolve } from "node:path";
import type { Config } from "../config/config.ts";
import type { ReportSetWriter } from "../coverage/report_set_writer.ts";
import { filesOf, type StructureSources } from "../ownership/sources.ts";
import type { LockOptions } from "../system/lock.ts";
import type { TestOptions } from "./options.ts";
import { guardReportFolder, type Staging } from "./staging.ts";

/** Where a report set goes. */
export interface Destination {
  /** As it is configured. */
  readonly published: string;
  /** Absolute. */
  readonly target: string;
}

export function destinationOf(config: Config, { output, shard, onWarning }: TestOptions): Destination {
  const { root, file, reports, coverageCandidates } = config;
  const published = output || reports;
  const target = guardReportFolder(root, published);
  if (!output && !shard && !coverageCandidates.some((path) => resolve(root, path) === target)) {
    onWarning?.(`"parity check" will not read these reports, because coverage_xml in ${file} lacks ${published}.`);
  }
  return { published, target };
}

export function waitingFor({ signal, onEvent }: TestOptions): LockOptions {
  return {
    signal,
    onWait: () => onEvent?.({ type: "notice", message: "Waiting for another run of parity test to end." }),
  };
}

export function publish(
  discovered: readonly StructureSources[],
  writer: ReportSetWriter,
  staging: Staging,
  signal?: AbortSignal,
): void {
  // The set must know every file of the structures, even those that tests generated or that no runner took.
  writer.expect({ sources: filesOf(discovered), tests: [] });
  writer.finish();
  signal?.throwIfAborted();
  staging.publish();
}

/** The run and its check read the same config, and would each warn of the same things. */
export function withoutRepeats(onWarning: TestOptions["onWarning"]): (message: string) => void {
  const seen = new Set<string>();
  return (message) => {
    if (!seen.has(message)) onWarning?.(message);
    seen.add(message);
  };
}
