// Every command that the manual or a --help shows, as scripts with the output that is shown for them.
import { load } from "npm:js-yaml@5.6.2";
import { blocksIn } from "./pages.ts";
import { callsIn, helpOf, program } from "./program.ts";

/** The keys under which GitHub Actions, GitLab CI and Kubernetes take shell text. */
const SCRIPT_KEYS = /^(run|script|before_script|after_script|command|args)$/;

const linesOf = (text = "") => text.replaceAll("\\\n", " ").split("\n").filter((line) => line.trim());

function fromTranscript({ page, code }) {
  const [typed, printed] = [true, false].map((isTyped) =>
    linesOf(code).filter((line) => line.startsWith("$ ") === isTyped)
  );
  return { place: page, lines: typed.map((line) => line.slice(2)), output: printed };
}

function scriptsIn(value, isScript = false) {
  if (typeof value === "string") return isScript ? [value] : [];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    scriptsIn(inner, Array.isArray(value) ? isScript : SCRIPT_KEYS.test(key))
  );
}

/** Each step may run on a machine of its own. Its other lines, which install and cache, belong to the service. */
function fromRecipe({ page, code }) {
  return scriptsIn(load(code)).map((script) => {
    const filled = script.replace(/\$\{\{(.*?)\}\}/g, (_, name) => /ref|branch|\bsha\b/.test(name) ? "main" : "1");
    return { place: page, lines: linesOf(filled).filter((line) => callsIn(line).length > 0), output: [] };
  }).filter(({ lines }) => lines.length > 0);
}

export function examplesInHelp(command) {
  const [, section = ""] = helpOf(command).split(/^Examples?:$/m);
  return linesOf(section).filter((line) => /^ {2}\S/.test(line) && callsIn(line).length > 0).map((line) => (
    { place: `${command.name()} --help`, lines: [line.trim()], output: [] }
  ));
}

export function examples() {
  const parity = program();
  return [
    ...blocksIn("sh", "powershell").map(({ page, code, output }) => (
      { place: page, lines: linesOf(code), output: linesOf(output) }
    )),
    ...blocksIn("console").map(fromTranscript),
    ...blocksIn("yaml").flatMap(fromRecipe),
    ...[parity, ...parity.commands].flatMap(examplesInHelp),
  ];
}
