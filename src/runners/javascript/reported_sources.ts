import { linesOf } from "../../coverage/lines.ts";
import { type FileLines, listedLines, type Measurement, mergeFileLines } from "../../coverage/model.ts";
import { projectPath } from "../../system/paths.ts";
import type { SourceLines } from "./hooks/types.ts";

export function measurementOf(sources: readonly SourceLines[], root: string): Measurement {
  const files = new Map<string, FileLines>();
  for (const source of sources) {
    const path = projectPath(root, source.path);
    if (path === undefined) continue;
    const lines = listedLines(linesOf(source.executable), linesOf(source.covered));
    files.set(path, mergeFileLines(files.get(path), lines));
  }
  return files;
}
