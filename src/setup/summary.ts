import type { Structure } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { counted, formatCount } from "../output/wording.ts";
import { discoverSources, type OwnedSource } from "../ownership/sources.ts";
import { joinPath } from "../system/paths.ts";
import type { PlannedStructure } from "./plan.ts";

/** Says what the written config pairs, as `test` and `check` will find it. */
export function summarize(config: string, planned: readonly PlannedStructure[]): string[] {
  const discovered = discoverSources(loadConfig({ config }));
  const owners = new Set(discovered.flatMap(({ sources }) => sources.flatMap(({ owners }) => owners)));
  return discovered.flatMap(({ structure, sources }, index) => {
    const paired = sources.filter(({ owners }) => owners.length > 0);
    const idle = planned[index]!.tests.filter((test) => !owners.has(test)).length;
    const share = `${formatCount(paired.length)} of ${counted(sources.length, "source")}`;
    const rest = idle === 0 ? "" : `; ${counted(idle, "test")} ${idle === 1 ? "owns" : "own"} no source`;
    const lines = [`Paired ${share} in ${structure.spelled.source} with ${meansOf(structure, paired)}${rest}.`];

    const namesakes = [...Map.groupBy(paired, ({ test }) => test).values()].filter((group) => group.length > 1).flat();
    if (namesakes.length === 0) return lines;
    const example = `${namesakes[0]!.path} and ${namesakes[1]!.path}`;
    return [
      ...lines,
      `${counted(namesakes.length, "source")} share a test by name, as ${example} do. Use file_map to part them.`,
    ];
  });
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
