import type { Structure } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { counted, formatCount } from "../output/wording.ts";
import { discoverSources, type OwnedSource } from "../ownership/sources.ts";
import { joinPath } from "../system/paths.ts";
import type { PlannedStructure } from "./plan.ts";

const BY_FEATURE = "Few tests are named after a source. They all run, and the check names the one that covers each " +
  "source best: file_map makes that its owner.";

/** Says what the written config pairs, as `test` and `check` will find it. */
export function summarize(config: string, planned: readonly PlannedStructure[]): string[] {
  const discovered = discoverSources(loadConfig({ config }));
  const owners = new Set(discovered.flatMap(({ sources }) => sources.flatMap(({ owners }) => owners)));
  const lines = discovered.flatMap(({ structure, sources }, index) => {
    const paired = sources.filter(({ owners }) => owners.length > 0);
    const idle = planned[index]!.tests.filter((test) => !owners.has(test)).length;
    const share = `${formatCount(paired.length)} of ${counted(sources.length, "source")}`;
    const rest = idle === 0 ? "" : `; ${counted(idle, "test")} ${idle === 1 ? "owns" : "own"} no source`;
    const line = `Paired ${share} in ${structure.spelled.source} with ${meansOf(structure, paired)}${rest}.`;

    const namesakes = [...Map.groupBy(paired, ({ test }) => test).values()].filter((group) => group.length > 1).flat();
    if (namesakes.length === 0) return [line];
    const example = `${namesakes[0]!.path} and ${namesakes[1]!.path}`;
    return [
      line,
      `${counted(namesakes.length, "source")} share a test by name, as ${example} do. Use file_map to part them.`,
    ];
  });
  const isMostly = <T>(items: T[], fits: (item: T) => boolean): boolean => items.filter(fits).length > items.length / 2;
  const isByFeature = isMostly(planned.flatMap(({ tests }) => tests), (test) => !owners.has(test)) &&
    isMostly(discovered.flatMap(({ sources }) => sources), ({ owners }) => owners.length === 0);
  return isByFeature ? [...lines, BY_FEATURE] : lines;
}

function meansOf(structure: Structure, paired: readonly OwnedSource[]): string {
  const inline = paired.some(({ path, owners }) => owners.includes(path)) ? ["inline tests"] : [];
  const isOnlyInline = inline.length > 0 && paired.every(({ path, test }) => test === path);
  return [...isOnlyInline ? [] : patternsOf(structure), ...inline].join(" or ");
}

function patternsOf({ testFolder, testPatterns, naming }: Structure): string[] {
  const extensions = naming.testExtensions.length > 0 ? naming.testExtensions : naming.sourceExtensions;
  const plain = `{dir}/${naming.testPrefix}{name}${naming.testSuffix}${
    extensions.length === 1 ? extensions[0] : "{ext}"
  }`;
  return (testPatterns.length > 0 ? testPatterns : [plain]).map((pattern) => joinPath(testFolder, pattern));
}
