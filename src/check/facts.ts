import { join } from "node:path";
import type { Naming } from "../config/config.ts";
import { countLines, type Lines, LinesBuilder, NO_LINES, union } from "../coverage/lines.ts";
import { type Coverage, type FileCoverage, percentOf } from "../coverage/model.ts";
import { identifierOf } from "../ownership/naming.ts";
import type { OwnedSource } from "../ownership/sources.ts";
import { unlessMissing } from "../system/errors.ts";
import { readText } from "../system/files.ts";
import { changeOf, type Changes } from "../system/git.ts";
import type { Attribution } from "./attribution.ts";
import type { SourceFacts } from "./rule.ts";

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
  const state = await stateOf(join(root, path), listed);
  const file = state === "measured" ? listed : undefined;

  const coveringTests = [...file?.byTest ?? []].map(([name, lines]) => {
    const { files, label } = attribution.byName.get(name)!;
    return { name, test: label, isOwner: files.some((test) => owners.includes(test)), lines };
  });
  return {
    root,
    source: path,
    identifier: identifierOf(path, naming),
    test,
    owners,
    format: coverage.format,
    hasAttribution: coverage.hasAttribution,
    state,
    percent: file
      ? file.statedPercent ?? percentOf(countLines(file.covered), file.executableCount)
      : state === "empty"
      ? 100
      : 0,
    executableCount: file?.executableCount ?? 0,
    executableLines: file?.executable,
    coveredLines: file?.covered ?? NO_LINES,
    matchedLines: coveringTests.reduce((all, { isOwner, lines }) => isOwner ? union(all, lines) : all, NO_LINES),
    coveringTests,
    changedLines: changes && changedLinesOf(changes, path),
  };
}

async function stateOf(path: string, file: FileCoverage | undefined): Promise<SourceFacts["state"]> {
  if (file?.executableCount === 0) return (file.statedPercent ?? 100) < 100 ? "measured" : "empty";
  if (file?.covered.length) return "measured";

  // Tools omit a file of types, or list each of its lines as missed. Only the source can tell that from untested code.
  const { codeKindOf } = await import("../syntax/executable.ts");
  const text = unlessMissing(() => readText(path));
  const kind = text === undefined ? "executable" : await codeKindOf(path, text);
  if (file) return kind === "declarations" ? "empty" : "measured";
  return kind === "executable" ? "unloaded" : "empty";
}

function changedLinesOf(changes: Changes, path: string): Lines {
  const builder = new LinesBuilder();
  for (const [first, last] of changeOf(changes, path) ?? []) builder.add(first, last);
  return builder.build();
}
