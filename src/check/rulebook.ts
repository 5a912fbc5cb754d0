import { join } from "node:path";
import type { Config, RuleEntry, Structure } from "../config/config.ts";
import { nearest } from "../config/spelling.ts";
import { ParityError, unlessMissing } from "../system/errors.ts";
import { readText } from "../system/files.ts";
import { homeFolder } from "../system/paths.ts";
import { validateParameters } from "./parameters.ts";
import { loadPlugins, PORTING_GUIDE } from "./plugins.ts";
import type { Rule } from "./rule.ts";
import { BUILT_IN_RULES } from "./rules/rules.ts";

/** A rule with the validated values of its parameters. */
export interface BoundRule {
  readonly rule: Rule;
  readonly parameters: Record<string, unknown>;
}

/** The rules of a structure, in the order of evaluation. */
export type Rulebook = (structure: Structure, hasAttribution: boolean) => BoundRule[];

/** Loads the plugins and validates every rule of the config. */
export async function openRulebook(config: Config, onWarning?: (message: string) => void): Promise<Rulebook> {
  const plugins = await loadPlugins([config.root, homeFolder() ?? config.root], onWarning);
  const known = new Map([...BUILT_IN_RULES, ...plugins.rules].map((rule) => [rule.name, rule]));

  const bind = (entry: RuleEntry): BoundRule => {
    const rule = known.get(entry.name);
    if (rule) return { rule, parameters: validateParameters(rule, entry, config.file, onWarning) };
    const meant = nearest(entry.name, [...known.keys()]);
    const mayBePhp = plugins.phpFiles.length > 0 || hasComposerRules(config.root);
    const hint = [
      `See ${entry.key} in ${config.file}.`,
      meant && `Did you mean '${meant}'?`,
      mayBePhp && `A rule from a PHP plugin cannot run. ${PORTING_GUIDE}`,
    ].filter(Boolean).join(" ");
    throw new ParityError(`Unknown parity rule: '${entry.name}'. Available: ${[...known.keys()].join(", ")}`, { hint });
  };

  const bound = new Map(config.structures.map((structure) => {
    const { rules, key, matchedMinimum } = structure;
    const unlessListed = (name: string, parameters = {}): BoundRule[] =>
      rules.some((entry) => entry.name === name) ? [] : [bind({ name, parameters, key })];
    const matched = unlessListed("matched-coverage", matchedMinimum === undefined ? {} : { min: matchedMinimum });
    const always = [...unlessListed("test-exists"), ...rules.map(bind)];
    return [structure, { always, attributed: [...always, ...matched, ...unlessListed("coverage-attribution")] }];
  }));
  return (structure, hasAttribution) => bound.get(structure)![hasAttribution ? "attributed" : "always"];
}

function hasComposerRules(root: string): boolean {
  const installed = unlessMissing(() => readText(join(root, "vendor/composer/installed.json")));
  return /"parity"\s*:\s*\{\s*"rules"/.test(installed ?? "");
}
