import { join } from "node:path";
import type { Naming } from "../config/config.ts";
import { countLines, difference, intersection, type Lines, linesOf, NO_LINES, union } from "../coverage/lines.ts";
import { type Coverage, type FileCoverage, percentOf } from "../coverage/model.ts";
import { identifierOf } from "../ownership/naming.ts";
import type { OwnedSource } from "../ownership/sources.ts";
import { codeLinesOf } from "../syntax/code_lines.ts";
import { unlessMissing } from "../system/errors.ts";
import { readText } from "../system/files.ts";
import { changeOf, type Changes } from "../system/git.ts";
import type { Attribution } from "./attribution.ts";
import { caseLinesBeyondReach } from "./php_case_lines.ts";
import type { CoveringTest, SourceFacts } from "./rule.ts";

export interface Evidence {
  readonly root: string;
  readonly coverage: Coverage;
  readonly attribution: Attribution;
  readonly changes: Changes | undefined;
}

/** Gathers what the rules may ask of one source. */
export async function factsOf(source: OwnedSource, naming: Naming, evidence: Evidence): Promise<SourceFacts> {
  const { root, coverage, attribution, changes } = evidence;
  const { path, test, owners } = source;
  const listed = coverage.files.get(path);
  const coveringTests = [...listed?.byTest ?? []].map(([name, lines]) => {
    const { files, label } = attribution.byName.get(name)!;
    return { name, test: label, isOwner: files.some((test) => owners.includes(test)), lines };
  });
  const ownTests = coveringTests.filter(({ isOwner }) => isOwner);
  const ownLines = linesOfAll(ownTests);
  // coverage.py credits what runs at import to no test, although each test would run it in a process of its own.
  const importLines = listed && coverage.format === "coveragepy-json"
    ? difference(listed.covered, linesOfAll(coveringTests))
    : NO_LINES;

  let text: string | undefined;
  const read = (): string | undefined => text ??= unlessMissing(() => readText(join(root, path)));
  const state = await stateOf(path, listed, read, coverage.hasAttribution ? ownLines.length > 0 : owners.length > 0);
  const file = state === "measured" ? listed : undefined;
  const change = changes && changeOf(changes, path);
  const codeLines = state === "unloaded" || change ? linesOf(codeLinesOf(read() ?? "")) : NO_LINES;
  return {
    root,
    source: path,
    identifier: identifierOf(path, naming),
    test,
    owners,
    format: coverage.format,
    hasAttribution: coverage.hasAttribution,
    state,
    percent: percentFor(state, file),
    executableCount: state === "unloaded" ? countLines(codeLines) : file?.executableCount ?? 0,
    executableLines: file?.executable,
    coveredLines: file?.covered ?? NO_LINES,
    matchedLines: file && owners.length > 0 ? union(ownLines, importLines) : NO_LINES,
    linesBeyondOwners: file && path.endsWith(".php")
      ? caseLinesBeyondReach(file, { names: ownTests.map(({ name }) => name), covered: ownLines }, read)
      : NO_LINES,
    coveringTests,
    changedLines: changes && intersection(codeLines, change?.flat() ?? NO_LINES),
  };
}

function linesOfAll(tests: readonly CoveringTest[]): Lines {
  return tests.reduce((all, { lines }) => union(all, lines), NO_LINES);
}

function percentFor(state: SourceFacts["state"], file: FileCoverage | undefined): number {
  if (!file) return state === "empty" ? 100 : 0;
  return file.statedPercent ?? percentOf(countLines(file.covered), file.executableCount);
}

/**
 * Tools omit a file of types and re-exports, or list all of its lines as missed, or all as covered. Only parsing tells it
 * from code, so that is done where it could change a verdict.
 */
async function stateOf(
  path: string,
  file: FileCoverage | undefined,
  read: () => string | undefined,
  isTested: boolean,
): Promise<SourceFacts["state"]> {
  if (file?.executableCount === 0) return (file.statedPercent ?? 100) < 100 ? "measured" : "empty";
  if (file?.covered.length && (isTested || countLines(file.covered) < file.executableCount)) return "measured";

  const { codeKindOf } = await import("../syntax/executable.ts");
  const text = read();
  const kind = text === undefined ? "executable" : await codeKindOf(path, text);
  if (file) return kind === "declarations" ? "empty" : "measured";
  return kind === "executable" ? "unloaded" : "empty";
}
