import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "../system/errors.ts";
import { entriesOf } from "../system/files.ts";
import { isMapping } from "../system/json.ts";
import { sortedPaths } from "../system/paths.ts";
import { statePaths } from "../system/state.ts";
import { PARAMETER_TYPES } from "./parameters.ts";
import type { Rule } from "./rule.ts";

export const PORTING_GUIDE = 'Port it to TypeScript: see "Porting a PHP plugin" in docs/plugins.md.';
const MODULE = /^[^.].*(?<!\.d|[._]test)\.m?[jt]s$/;

export interface Plugins {
  /** In loading order, so that a later rule replaces an earlier one of its name. */
  readonly rules: readonly Rule[];
  /** Plugins of the PHP Parity, which cannot be run. */
  readonly phpFiles: readonly string[];
}

/** Loads `.parity/plugins/` beneath each folder, in order. A module that fails to load is a warning. */
export async function loadPlugins(folders: readonly string[], onWarning?: (message: string) => void): Promise<Plugins> {
  const rules: Rule[] = [];
  const phpFiles: string[] = [];
  for (const folder of new Set(folders.map((parent) => statePaths(parent).plugins))) {
    for (const name of sortedPaths(entriesOf(folder).map((entry) => entry.name))) {
      const path = join(folder, name);
      if (name.endsWith(".php")) phpFiles.push(path);
      if (!MODULE.test(name)) continue;
      try {
        const exported: unknown = (await import(pathToFileURL(path).href)).default;
        rules.push(...[exported].flat().map(asRule));
      } catch (error) {
        onWarning?.(`Plugin: cannot load ${path}: ${messageOf(error).split("\n")[0]}`);
      }
    }
  }
  for (const path of phpFiles) onWarning?.(`Plugin: ${path} is PHP and does not run. ${PORTING_GUIDE}`);
  return { rules, phpFiles };
}

function asRule(value: unknown): Rule {
  if (!isMapping(value) || typeof value.name !== "string" || typeof value.evaluate !== "function") {
    throw new TypeError(
      'its default export must be a rule with a "name" and an "evaluate" function, or a list of them',
    );
  }
  const { columns = [], parameters = {} } = value;
  if (!Array.isArray(columns) || columns.some((header) => typeof header !== "string")) {
    throw new TypeError(`the "columns" of '${value.name}' must be a list of strings`);
  }
  for (const [name, parameter] of Object.entries(parameters ?? {})) {
    if (!Object.hasOwn(PARAMETER_TYPES, parameter?.type)) {
      throw new TypeError(`parameter '${name}' needs a "type": ${Object.keys(PARAMETER_TYPES).join(", ")}`);
    }
  }
  return value as unknown as Rule;
}
