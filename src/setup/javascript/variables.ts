import { RESERVED_VARIABLE } from "../../config/structures.ts";
import { joinPath } from "../../system/paths.ts";
import { needsShell } from "./arguments.ts";
import type { Command } from "./scripts.ts";

const WORKING_FOLDER = /\$(PWD\b|\{PWD\}|\(pwd\))|`pwd`/g;

/** What a command's variables become. */
export interface CarriedVariables {
  readonly env: Record<string, string>;
  readonly notes: string[];
}

/** Spells the variables of a command that runs in `folder` as `test.env`, and names those that it cannot hold. */
export function carryVariables({ file, variables }: Command, folder: string): CarriedVariables {
  const here = joinPath("{project_root}", folder);
  const carried = Object.entries(variables)
    .map(([name, text]): [string, string] => [name, withoutItself(name, text).replace(WORKING_FOLDER, () => here)]);
  const fits = ([name, value]: [string, string]): boolean => !RESERVED_VARIABLE.test(name) && !needsShell(value);
  const left = carried.filter((variable) => !fits(variable)).map(([name]) => name);
  return {
    env: Object.fromEntries(carried.filter(fits)),
    notes: left.length > 0
      ? [`Did not carry over ${left.join(", ")} from ${file}. Set the same for "parity test".`]
      : [],
  };
}

/** What a script adds to a variable, as in `A="$A --b"`, is all that the tests need of it. */
function withoutItself(name: string, text: string): string {
  const itself = `\\$(?:${name}\\b|\\{${name}(?::?-)?\\})`;
  return text.replace(new RegExp(`${itself}[ :]|[ :]?${itself}$`), "");
}
