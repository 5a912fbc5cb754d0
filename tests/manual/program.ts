// The real command line, with no action behind its commands.
import { defineProgram } from "../../src/cli/program.ts";

const QUIET = { writeOut() {}, writeErr() {} };
/** Prose may leave out a command's arguments. */
const HARMLESS = ["commander.missingArgument", "commander.helpDisplayed", "commander.help", "commander.version"];
const PLACEHOLDER = /^(?!-)([^a-z]*[A-Z][^a-z]*$|.*\$)/;

export function program() {
  const made = defineProgram();
  for (const command of made.commands) command.action(() => {});
  for (const command of [made, ...made.commands]) command.exitOverride().configureOutput(QUIET);
  return made;
}

export function helpOf(command) {
  let text = "";
  command.configureOutput({ writeOut: (more) => text += more }).outputHelp();
  return text;
}

/** The arguments of each call of `parity` in some shell text. */
export function callsIn(text) {
  const calls = text.replace(/(^|\s)#.*/g, "").matchAll(
    /(?<=^|[;|&(]|-- |deno task )\s*parity(?= |$)((?:"[^"]*"|'[^']*'|[^\n|;&<>)])*)/gm,
  );
  return [...calls].map(([, rest]) => rest.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((words) =>
    words.map((word) => word.replace(/["']/g, ""))
  );
}

/** Why the command line refuses these arguments, if it does. A value may be absent, in capitals or a variable. */
export function refusalOf(args) {
  const parity = program();
  const options = [parity, ...parity.commands.filter((command) => command.name() === args[0])].flatMap((command) =>
    command.options
  );
  const rest = args.flatMap((word) => word.startsWith("--") ? word.split(/=(.*)/s, 2) : word);
  const literal = [];
  if (PLACEHOLDER.test(rest[0])) return undefined;
  while (rest.length > 0) {
    const word = rest.shift();
    const takesValue = options.some((option) => option.is(word) && (option.required || option.optional));
    const lacksValue = takesValue && (rest.length === 0 || rest[0].startsWith("--") || PLACEHOLDER.test(rest[0]));
    if (!lacksValue && !PLACEHOLDER.test(word)) literal.push(word);
  }
  try {
    parity.parse(literal, { from: "user" });
  } catch (error) {
    if (!HARMLESS.includes(error.code)) return error.message;
  }
}
