import { join } from "node:path";
import { checkConfig, type Known } from "../check/check.ts";
import type { CheckReport } from "../check/report.ts";
import type { Config } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { formatJson } from "../output/escape.ts";
import { randomSuffix, remove } from "../system/files.ts";
import { statePaths } from "../system/state.ts";
import type { TestOptions } from "./options.ts";

/** Checks a new report set through a temporary config: the run's own, with that set as the first candidate. */
export async function checkPublished(
  config: Config,
  target: string,
  options: TestOptions & Known,
  onlyOwnedBy?: ReadonlySet<string>,
): Promise<CheckReport> {
  const { signal } = options;
  const path = join(statePaths(config.root).scratch, `check-${randomSuffix()}.yaml`);
  const document = { ...config.document, coverage_xml: [target, ...config.coverageCandidates] };
  Deno.writeTextFileSync(path, formatJson(document), { createNew: true });
  // A plugin may wait for ever, and must not outlast an interrupt.
  const { promise: interrupted, reject } = Promise.withResolvers<never>();
  const onAbort = (): void => reject(signal?.reason);
  signal?.addEventListener("abort", onAbort);
  try {
    const copy = loadConfig({ config: path }, config);
    const discovered = options.discovered?.map(({ sources }, index) => ({
      structure: copy.structures[index]!,
      sources,
    }));
    return await Promise.race([checkConfig(copy, { ...options, discovered }, onlyOwnedBy), interrupted]);
  } finally {
    signal?.removeEventListener("abort", onAbort);
    remove(path);
  }
}
