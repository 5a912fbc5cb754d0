import type { RecordedCoverage } from "../coverage/report_set.ts";
import { identifierOf } from "../ownership/naming.ts";
import type { StructureSources } from "../ownership/sources.ts";
import { fileNameIn, resolveTestNames } from "../ownership/test_names.ts";
import { sortedPaths } from "../system/paths.ts";

/** Who stands behind a test name of an artifact. */
export interface NamedTest {
  /** The files that it may mean: none if it is unknown, several if it is ambiguous. */
  readonly files: readonly string[];
  /** Its path if there is just one, else its name without the case. */
  readonly label: string;
}

export interface Attribution {
  readonly byName: ReadonlyMap<string, NamedTest>;
  /** The labels of tests that own no source. */
  readonly unmatchedTests: readonly string[];
}

/** Ties the test names in the coverage to the project's test files. */
export async function attribute(
  root: string,
  coverage: RecordedCoverage,
  structures: readonly StructureSources[],
  onWarning?: (message: string) => void,
): Promise<Attribution> {
  const names = new Set<string>();
  for (const { byTest } of coverage.files.values()) for (const name of byTest.keys()) names.add(name);
  const owners = new Map<string, string>();
  for (const { structure, sources } of names.size > 0 ? structures : []) {
    for (const owner of sources.flatMap((source) => source.owners)) {
      owners.set(owner, identifierOf(owner, structure.naming));
    }
  }

  const recorded = coverage.testFiles ?? new Map<string, string>();
  const fileNames = new Map([...names].map((name) => [name, recorded.has(name) ? name : fileNameIn(name)]));
  const resolved = await resolveTestNames(fileNames.values(), { root, owners, recorded, onWarning });
  const byName = new Map([...fileNames].map(([name, fileName]): [string, NamedTest] => {
    const files = resolved.get(fileName)!;
    return [name, { files, label: files.length === 1 ? files[0]! : fileName }];
  }));
  const unmatched = [...byName.values()].filter(({ files }) => !files.some((file) => owners.has(file)));
  return { byName, unmatchedTests: sortedPaths(unmatched.map(({ label }) => label)) };
}
