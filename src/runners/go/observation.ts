import { join } from "node:path";
import type { Measurement } from "../../coverage/model.ts";
import { unlessMissing } from "../../system/errors.ts";
import { readText } from "../../system/files.ts";
import { relativePath } from "../../system/paths.ts";
import type { Observation } from "../observation.ts";
import type { Contents } from "./contents.ts";
import { readTestLog } from "./test_log.ts";

/** Where a binary is told to log the files and variables that its tests use. */
export function testLogIn(folder: string): string {
  return join(folder, "test.log");
}

/** Unites what a binary is made of with one run's log and lines. `cwd` is where it ran, and `folder` where it wrote. */
export function observationOf(
  { logsAllReads, tearsDown, ...contents }: Contents,
  run: { readonly root: string; readonly cwd: string; readonly folder: string; readonly lines: Measurement },
): Observation {
  const log = unlessMissing(() => readText(testLogIn(run.folder)));
  const logged = readTestLog(log ?? "", run.cwd);
  return {
    ...contents,
    ...logged,
    traces: logsAllReads && log ? ["modules", "reads"] : ["modules"],
    files: [...contents.files, ...logged.files],
    directories: [...contents.directories, ...logged.directories],
    unmeasured: contents.modules.filter((path) => tearsDown || !run.lines.has(relativePath(run.root, path))),
    checksTypes: true,
  };
}
