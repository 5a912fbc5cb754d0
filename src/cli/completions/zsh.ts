import { posix } from "../../system/platform/posix.ts";
import type { Flag, Level } from "./outline.ts";

/** It can be sourced, or saved as `_parity` in a folder of `fpath`. */
export function zshScript([top, ...commands]: readonly Level[]): string {
  const arms = commands.map(({ command, flags, words }) => {
    const operands = words.length > 0 ? `1:word:(${words.join(" ")})` : "*:path:_files";
    return `        ${command}) ${argumentsCall(flags, operands)} ;;`;
  });
  return `#compdef parity

_parity() {
  local curcontext=$curcontext state line
  local -a parity_commands=(${
    commands.map(({ command, description }) => posix.shellQuote(`${command}:${description}`)).join(" ")
  })
  ${argumentsCall(top!.flags, "1:command:->command", "*::argument:->argument")}
  case $state in
    command) _describe command parity_commands ;;
    argument)
      case $line[1] in
${arms.join("\n")}
      esac ;;
  esac
}

if [[ $funcstack[1] == _parity ]]; then _parity "$@"; else compdef _parity parity; fi
`;
}

function argumentsCall(flags: readonly Flag[], ...operands: string[]): string {
  const specs = flags.flatMap(({ names, description, takesValue, choices }) =>
    names.map((name) => {
      const help = `[${description.replace(/[\\[\]:]/g, "\\$&")}]`;
      const value = choices.length > 0 ? `(${choices.join(" ")})` : "_files";
      return takesValue ? `*${name}${name.startsWith("--") ? "=" : "+"}${help}:value:${value}` : name + help;
    })
  );
  return `_arguments -C ${[...specs, ...operands].map(posix.shellQuote).join(" ")}`;
}
