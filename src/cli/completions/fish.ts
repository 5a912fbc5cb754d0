import type { Level } from "./outline.ts";

export function fishScript([top, ...commands]: readonly Level[]): string {
  const anyCommand = `__fish_seen_subcommand_from ${top!.words.join(" ")}`;
  const lines = [top!, ...commands].flatMap(({ command, description, flags, words }) => {
    const here = `-n '${command ? `__fish_seen_subcommand_from ${command}` : `not ${anyCommand}`}'`;
    return [
      ...command ? [`-n 'not ${anyCommand}' -f -a ${command} -d ${quoted(description)}`] : [],
      ...command && words.length > 0 ? [`${here} -f -a '${words.join(" ")}'`] : [],
      ...flags.map(({ names, description, takesValue, choices }) => {
        const spellings = names.map((name) => name.replace(/^--?/, (dashes) => dashes === "--" ? "-l " : "-s "));
        const value = choices.length > 0 ? [`-x -a '${choices.join(" ")}'`] : takesValue ? ["-r -F"] : [];
        return [here, ...spellings, ...value, "-d", quoted(description)].join(" ");
      }),
    ];
  });
  return lines.map((line) => `complete -c parity ${line}\n`).join("");
}

function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, "\\$&")}'`;
}
