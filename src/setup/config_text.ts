import type { PlannedStructure } from "./plan.ts";
import type { CarriedThresholds } from "./thresholds.ts";
import { block, inline, list, section } from "./yaml.ts";

type Mapping = Readonly<Record<string, unknown>>;

/** Writes `parity.yaml`. What all structures agree on is said once, at the top level. */
export function configText(structures: readonly PlannedStructure[], minimums: CarriedThresholds): string {
  const settings = share(structures.map(settingsOf));
  const blocks = structures.map(testBlockOf);
  // A structure that changes the runner inherits nothing that is particular to it.
  const hasOneRunner = blocks.every(({ runner, command }) =>
    runner === blocks[0]!.runner && command === blocks[0]!.command
  );
  const test = hasOneRunner ? share(blocks) : { shared: {}, own: blocks };

  const entries = structures.flatMap((structure, index) => [
    ...index > 0 ? [""] : [],
    `- name: ${inline(structure.name)}`,
    ...[
      `paths: ${inline(structure.paths)}`,
      ...block(withoutEmpty({ test_pattern: oneOrMany(structure.test_pattern) })),
      ...list("exclude", structure.exclude ?? []),
      ...section("settings", settingsLines(settings.own[index]!)),
      ...section("test", block(test.own[index]!)),
      ...section("rules", ruleLines(minimums.perFile[index], index === 0)),
    ].map((line) => `  ${line}`),
  ]);
  const paragraphs = [
    section("settings", settingsLines(settings.shared)),
    section("test", block(test.shared)),
    minimums.global === undefined ? [] : [`min_coverage_global: ${minimums.global} # all lines, by any test`],
    section("structure", entries),
  ];
  const text = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n");
  return `${text.replace(/^ +$/gm, "")}\n`;
}

function ruleLines(perFileMinimum: number | undefined, explains: boolean): string[] {
  const rules = [
    ["test-exists: { executable_only: true }", "a source with code has a test of its own"],
    ["matched-coverage: { min: 80 }", "which alone covers this share of its lines"],
    ...perFileMinimum === undefined ? [] : [[`minimum-coverage: { min: ${perFileMinimum} }`, "all tests together"]],
  ];
  return rules.map(([rule, comment]) => `- ${rule}${explains ? ` # ${comment}` : ""}`);
}

function settingsOf({ settings, namespaceRoots }: PlannedStructure): Mapping {
  return withoutEmpty({
    ...settings,
    source_extension: oneOrMany(settings.source_extension),
    test_extension: oneOrMany(settings.test_extension),
    namespace_roots: namespaceRoots,
  });
}

function settingsLines({ namespace_roots, ...others }: Mapping): string[] {
  return [...block(others), ...section("namespace_roots", block(namespace_roots ?? {}))];
}

function testBlockOf({ test }: PlannedStructure): Mapping {
  return withoutEmpty({ ...test, cwd: test?.cwd || undefined });
}

/** Splits off the keys that have the same value in every mapping. */
function share(mappings: readonly Mapping[]): { shared: Mapping; own: Mapping[] } {
  const agreed = Object.entries(mappings[0]!)
    .filter(([key, value]) => mappings.every((mapping) => inline(mapping[key]) === inline(value)));
  const shared = Object.fromEntries(agreed);
  const own = mappings.map((mapping) => Object.entries(mapping).filter(([key]) => !(key in shared)));
  return { shared, own: own.map((entries) => Object.fromEntries(entries)) };
}

function withoutEmpty(mapping: Mapping): Mapping {
  const isEmpty = (value: unknown): boolean => typeof value === "object" && Object.keys(value!).length === 0;
  return Object.fromEntries(Object.entries(mapping).filter(([, value]) => value !== undefined && !isEmpty(value)));
}

function oneOrMany(items: readonly string[] | undefined): unknown {
  return items?.length === 1 ? items[0] : items;
}
