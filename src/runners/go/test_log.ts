import { resolve } from "node:path";
import { statusOf } from "../../system/files.ts";
import type { Observation } from "../observation.ts";

/** They differ from run to run, and are read for paths that the log names too. */
const OWN_VARIABLES = ["PWD", "GOCOVERDIR"];

/** What `-test.testlogfile` says of a binary that started in `folder`. */
export function readTestLog(
  log: string,
  folder: string,
): Required<Pick<Observation, "files" | "directories" | "probes" | "variables">> {
  const [opened, probes, variables] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const line of log.split("\n")) {
    const [, operation, name = ""] = /^(\w+) (.*)/s.exec(line) ?? [];
    if (operation === "getenv") variables.add(name);
    else if (operation === "open") opened.add(resolve(folder, name));
    else if (operation === "stat") probes.add(resolve(folder, name));
    else if (operation === "chdir") probes.add(folder = name);
  }
  const directories = new Set([...opened].filter((path) => statusOf(path)?.isDirectory));
  return {
    files: [...opened.difference(directories)],
    directories: [...directories],
    probes: [...probes],
    variables: [...variables].filter((name) => !OWN_VARIABLES.includes(name)),
  };
}
