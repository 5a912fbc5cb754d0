import { assertCompletes } from "./kit.ts";

// Readline's part is spelled out: it splits at "=", and falls back to files under `-o default`.
const DRIVER = `source "$1"; shift
for line; do
  read -ra COMP_WORDS <<<"\${line//=/ = }"
  COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
  [[ $(complete -p parity) =~ -o\\ default\\ -F\\ ([a-z_]+) ]] && "\${BASH_REMATCH[1]}"
  if ((\${#COMPREPLY[@]})); then printf '%s\\n' "\${COMPREPLY[@]}"; else compgen -f -- "\${COMP_WORDS[COMP_CWORD]}"; fi
  echo ==
done`;

Deno.test("Bash completes commands, options, their values and files", () =>
  assertCompletes("bash", (script, lines) => ["bash", "-c", DRIVER, "bash", script, ...lines]));
