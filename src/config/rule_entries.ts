import { isMapping } from "../system/json.ts";
import type { RuleEntry } from "./config.ts";
import { type Document, invalidConfig, type StructureDocument } from "./schema.ts";

const DEFAULT_MINIMUM = 80;

/** The rules that a structure lists or, if it has no `rules`, the ones that its legacy keys stand for. */
export function ruleEntriesOf(file: string, key: string, structure: StructureDocument, top: Document): RuleEntry[] {
  if (structure.rules) return structure.rules.map((entry, index) => parseEntry(file, `${key}.rules[${index}]`, entry));

  const linkers = structure.enforce_coverage_link ? structure.linkers : undefined;
  const link = { name: "enforce-coverage-link", parameters: { linkers, attribute: structure.enforce_attribute }, key };
  const min = structure.min_coverage ?? top.min_coverage ?? DEFAULT_MINIMUM;
  return [
    ...structure.enforce_coverage_link === false ? [] : [link],
    { name: "minimum-coverage", parameters: { min }, key },
  ];
}

function parseEntry(file: string, key: string, entry: unknown): RuleEntry {
  if (typeof entry === "string") return { name: entry, parameters: {}, key };
  if (isMapping(entry)) {
    const { name, ...parameters } = entry;
    if (typeof name === "string") return { name, parameters, key };

    const [first, ...others] = Object.entries(entry);
    if (first && others.length === 0) {
      const [name, given] = first;
      if (isMapping(given)) return { name, parameters: given, key };
      if (given === null || (Array.isArray(given) && given.length === 0)) return { name, parameters: {}, key };
      throw invalidConfig(
        file,
        `${key} must give "${name}" a mapping of parameters`,
        `Write "- ${name}: { min: 80 }".`,
      );
    }
  }
  throw invalidConfig(
    file,
    `${key} must name one rule`,
    'Write "- test-exists" or "- minimum-coverage: { min: 80 }", with parameters indented beneath their rule.',
  );
}
