import { checkConfig } from "../check/check.ts";
import type { CheckOptions } from "../check/gate.ts";
import type { CheckReport } from "../check/report.ts";
import type { Config } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { formatJson } from "../output/escape.ts";
import { remove } from "../system/files.ts";
import { newCheckConfigPath } from "./workspace.ts";

/** Checks a new report set through a temporary config: the run's own, with that set as the first candidate. */
export async function checkPublished(
  config: Config,
  target: string,
  options: CheckOptions,
  onlyOwnedBy?: ReadonlySet<string>,
): Promise<CheckReport> {
  const path = newCheckConfigPath(config.root);
  const document = { ...config.document, coverage_xml: [target, ...config.coverageCandidates] };
  Deno.writeTextFileSync(path, formatJson(document), { createNew: true });
  try {
    return await checkConfig(loadConfig({ config: path }, config.file), options, onlyOwnedBy);
  } finally {
    remove(path);
  }
}
