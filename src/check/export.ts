import { loadConfig, type ProjectOptions } from "../config/load.ts";
import { EXPORT_FORMATS } from "../coverage/export.ts";
import { discoverSources } from "../ownership/sources.ts";
import { findCoverage } from "./find_coverage.ts";

/** What `exportCoverage` takes. */
export interface ExportOptions extends ProjectOptions {
  /** The format to write. */
  readonly format: "lcov" | "cobertura";
}

/** The coverage that `check` would read, merged over all tests, as the text of a standard report. */
export async function exportCoverage(options: ExportOptions): Promise<string> {
  const config = loadConfig(options);
  const { files } = await findCoverage(config, { discovered: discoverSources(config), onWarning: options.onWarning });
  return EXPORT_FORMATS[options.format](files, config.root);
}
