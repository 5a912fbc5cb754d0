import { basename, dirname, join } from "node:path";
import { unlessMissing } from "../../system/errors.ts";
import { isEnvironment, isInstalledPackages, listFiles, readText } from "../../system/files.ts";
import { foldersUpTo } from "../../system/paths.ts";
import type { Observation } from "../observation.ts";
import type { FoundFile, JobLines, Seen } from "./protocol.ts";

/** The end of a string that looks like the path of a file. */
const STRING_END = /\.\w+["']/g;
const LONGEST_PATH = 256;
/** Python's own TLS code opens these from C. */
const CERTIFICATE = /\.(pem|crt|cer|key)$/;

/** Completes what the hooks saw inside a job's process with what is known only outside it. */
export class Observations {
  readonly #root: string;
  /** By module. */
  readonly #names = new Map<string, readonly string[]>();
  #filesByName: Map<string, string[]> | undefined;

  constructor(root: string) {
    this.#root = root;
  }

  complete(test: FoundFile, { observation, hasNativeCode }: Seen, lines: JobLines | undefined): Observation {
    const { modules = [], files = [], probes = [] } = observation;
    const names = new Set(modules.flatMap((module) => this.#namesIn(module)));
    const named = [...names].filter((name) => hasNativeCode || CERTIFICATE.test(name));
    // pytest looks for these itself, and a new one changes how the test is imported.
    const implied = foldersUpTo(this.#root, dirname(test.path))
      .flatMap((folder) => [join(folder, "conftest.py"), join(folder, "__init__.py")]);
    return {
      ...observation,
      files: [...new Set([...files, ...named.flatMap((name) => this.#filesNamed(name))])],
      probes: [...new Set([...probes, ...implied])],
      ...callsOf(observation, lines),
    };
  }

  #namesIn(module: string): readonly string[] {
    return this.#names.getOrInsertComputed(module, () => fileNamesIn(unlessMissing(() => readText(module)) ?? ""));
  }

  /** C code opens files unseen, so a data file whose name the loaded code spells out is taken to be read. */
  #filesNamed(name: string): string[] {
    const isForeign = (folder: string): boolean =>
      isInstalledPackages(folder) || isEnvironment(join(this.#root, folder));
    this.#filesByName ??= Map.groupBy(listFiles(this.#root, isForeign), (path) => basename(path));
    const namesakes = this.#filesByName.get(basename(name)) ?? [];
    const exact = namesakes.filter((path) => `/${path}`.endsWith(`/${name}`));
    return (exact.length > 0 ? exact : namesakes).map((path) => join(this.#root, path));
  }
}

function fileNamesIn(code: string): string[] {
  const names = code.matchAll(STRING_END).map(({ index, 0: ending }) => {
    const before = code.slice(Math.max(0, index - LONGEST_PATH), index);
    return before.slice(Math.max(...['"', "'", "}", "\n"].map((mark) => before.lastIndexOf(mark))) + 1) +
      ending.slice(0, -1);
  });
  return [...new Set(names)].filter((name) => !name.endsWith(".py"));
}

function callsOf(observation: Observation, lines: JobLines | undefined): Observation {
  const { traces = [], modules = [], unmeasured = [], entered } = observation;
  if (entered && traces.includes("calls")) return {};
  if (!lines || !traces.includes("calls")) {
    return { traces: traces.filter((trace) => trace !== "calls"), unmeasured: modules };
  }
  // Before Python 3.12, only coverage.py's tracer shows calls, and only in the files that it measures.
  return {
    entered: Object.fromEntries(Object.entries(lines.unlisted).filter(([, unlisted]) => unlisted.length > 0)),
    unmeasured: [...new Set([...unmeasured, ...modules.filter((module) => !(module in lines.files))])],
  };
}
