import { entriesAt, type Folder } from "../folder.ts";

/** One simple command of a script. */
export interface Command {
  /** The project path of the file that has the script. */
  readonly file: string;
  readonly words: readonly string[];
  /** What it sets, and what the commands that lead to it set, as the scripts spell it. */
  readonly variables: Readonly<Record<string, string>>;
}

const TABLES = [["package.json", "scripts"], ["deno.json", "tasks"], ["deno.jsonc", "tasks"]] as const;
const USUAL_SCRIPTS = ["test", "test:unit", "unit", "coverage", "test:coverage", "test:cov", "test:ci"];
const SCRIPT_RUNNERS = /^(npm|pnpm|yarn|bun|run-s|run-p|npm-run-all|task)$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** The words that may stand among the assignments that open a command. */
const SETTERS = /^(export|env|cross-env|npx)$/;
const TOKEN = /(?:[^\s"';&|]|"[^"]*"|'[^']*')+|[;&|]+/g;

/** The commands of a package's usual test scripts and of the scripts that those call, those of `test` first. */
export async function testCommands(folder: Folder): Promise<Command[]> {
  const scripts = new Map<string, { file: string; text: string }>();
  for (const [name, key] of TABLES) {
    for (const [script, value] of entriesAt(await folder.value(name), key)) {
      const text = typeof value === "string" ? value : Object.fromEntries(entriesAt(value)).command;
      if (typeof text === "string") scripts.set(script, { file: folder.pathOf(name), text });
    }
  }
  const expand = (name: string, inherited: Command["variables"]): Command[] => {
    const script = scripts.get(name);
    // Each script is read once, so that scripts may call each other.
    if (!script || !scripts.delete(name)) return [];
    let exported = inherited;
    return splitCommands(script.text).flatMap((words) => {
      const variables = { ...exported, ...assignmentsIn(words) };
      if (words[0] === "export") exported = variables;
      const called = words.some((word) => SCRIPT_RUNNERS.test(word)) ? words : [];
      return [{ file: script.file, words, variables }, ...called.flatMap((word) => expand(word, variables))];
    });
  };
  return USUAL_SCRIPTS.flatMap((name) => expand(name, {}));
}

/** The words after a program's name, if the command runs it, even by its path or through another program. */
export function argumentsOf({ words }: Command, program: string): string[] | undefined {
  const index = words.findIndex((word) => word.replace(/^.*\/_?|^_|\.[cm]?js$/g, "") === program);
  if (index < 0) return undefined;
  const rest = words.slice(index + 1);
  const redirection = rest.findIndex((word) => /^\d?[<>]/.test(word));
  return redirection < 0 ? rest : rest.slice(0, redirection);
}

function assignmentsIn(words: readonly string[]): Record<string, string> {
  const end = words.findIndex((word) => !ASSIGNMENT.test(word) && !SETTERS.test(word));
  const opening = end < 0 ? words : words.slice(0, end);
  return Object.fromEntries(
    opening.map((word) => ASSIGNMENT.exec(word)?.slice(1)).filter((pair) => pair !== undefined),
  );
}

function splitCommands(script: string): string[][] {
  const commands: string[][] = [[]];
  for (const [token] of script.matchAll(TOKEN)) {
    if (/^[;&|]/.test(token)) commands.push([]);
    else commands.at(-1)!.push(token.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
  }
  return commands;
}
