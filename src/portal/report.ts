import { basename, dirname, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { ProjectOptions } from "../config/load.ts";
import { ParityError, unlessMissing } from "../system/errors.ts";
import { replaceFile } from "../system/files.ts";
import { guardPath } from "../system/guard.ts";
import { makeStateFolder } from "../system/state.ts";
import { pageDocument } from "./document.ts";
import { takeSnapshot } from "./snapshot.ts";

const DEFAULT_OUTPUT = ".parity/report.html";

/** What `writeReport` takes. */
export interface ReportOptions extends ProjectOptions {
  /** The file to write. The default is `.parity/report.html` in the project. */
  readonly output?: string | undefined;
}

/** What `writeReport` wrote. */
export interface WrittenReport {
  /** An absolute path. */
  readonly output: string;
  /** The size of the file. */
  readonly bytes: number;
  /** Whether the check passed. The report is written either way. */
  readonly passed: boolean;
  /** How many sources it shows. */
  readonly sources: number;
  /** How many tests it shows. */
  readonly tests: number;
}

/** Writes one HTML file that needs no server and no network. It holds the text of every source that is judged. */
export async function writeReport(options: ReportOptions = {}): Promise<WrittenReport> {
  if (options.output !== undefined) refuseSpecialFile(options.output);
  const { root, catalog, chunks } = await takeSnapshot(options);
  const packed = new Map(chunks.entries().map(([name, json]) => [name, gzipSync(json, { level: 4 }).toBase64()]));
  const { html } = pageDocument({ project: basename(root), chunks: packed });
  const output = options.output === undefined ? defaultOutput(root) : resolve(options.output);
  Deno.mkdirSync(dirname(output), { recursive: true });
  replaceFile(output, html);
  const { passed, sources, tests } = catalog;
  return { output, bytes: Deno.statSync(output).size, passed, sources: sources.length, tests: tests.length };
}

function refuseSpecialFile(output: string): void {
  const endsInName = /[^/\\]$/.test(output);
  if (endsInName && unlessMissing(() => Deno.lstatSync(output))?.isFile !== false) return;
  throw new ParityError(`Cannot write the report to "${output}": it is not a regular file`, {
    hint: 'Give "--output" the name of a file, such as report.html.',
  });
}

function defaultOutput(root: string): string {
  makeStateFolder(root);
  return guardPath(root, DEFAULT_OUTPUT, { unsafe: "report path", linked: "report path" });
}
