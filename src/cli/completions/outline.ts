import type { Command } from "../arguments.ts";

export interface Flag {
  /** Its short and long spelling, with their dashes. */
  readonly names: readonly string[];
  readonly description: string;
  readonly takesValue: boolean;
  /** Empty where the value is free, for which shells offer files. */
  readonly choices: readonly string[];
}

/** What a shell can offer after one command. Every name and choice is a plain word. */
export interface Level {
  /** Empty before a command is typed. */
  readonly command: string;
  readonly description: string;
  readonly flags: readonly Flag[];
  /** The operands to choose from. Empty where they are files. */
  readonly words: readonly string[];
}

/** The program itself, and then each command. */
export function levelsOf(program: Command): Level[] {
  const help = program.createHelp();
  return [program, ...program.commands].map((command) => ({
    command: command === program ? "" : command.name(),
    description: command.description(),
    flags: [...help.visibleOptions(command), ...command === program ? [] : program.options].map((option) => ({
      names: [option.short, option.long].filter((name) => name !== undefined),
      description: option.description,
      takesValue: option.required,
      choices: option.argChoices ?? [],
    })),
    words: [
      ...command.commands.map((inner) => inner.name()),
      ...command.registeredArguments.flatMap(({ argChoices }) => argChoices ?? []),
    ],
  }));
}

/** For shells that show no descriptions: `COMMAND FLAG` to its choices, `COMMAND -` to the flags, `COMMAND ` to the words. */
export function offersOf(levels: readonly Level[]): [situation: string, words: readonly string[]][] {
  return levels.flatMap(({ command, flags, words }): [string, readonly string[]][] => [
    ...flags.filter(({ takesValue }) => takesValue).flatMap(({ names, choices }) =>
      names.map((name): [string, readonly string[]] => [`${command} ${name}`, choices])
    ),
    [`${command} -`, flags.flatMap(({ names }) => names)],
    [`${command} `, words],
  ]);
}
