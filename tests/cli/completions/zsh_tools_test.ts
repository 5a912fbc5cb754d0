import { assertCompletes } from "./kit.ts";

// Zsh completes only at a terminal. There, this `compadd` writes down each match.
const SETUP = `autoload -U compinit; compinit -u -D; source $SCRIPT
compadd() {
  if [[ \${@[1,(i)(-|--)]} == *-(O|A|D)\\ * ]]; then builtin compadd "$@"; return; fi
  local -a hits; builtin compadd -O hits "$@"; print -rl -- $hits >>.offers; builtin compadd "$@"
}
offer() { zle complete-word; print '==' >>.offers; BUFFER=''; print OFFERED }
zle -N offer; bindkey '^I' offer; print READY`;
const DRIVER = `export SCRIPT=$1; shift; zmodload zsh/zpty; zpty shell zsh -f -i
zpty -w shell 'source ./.setup'; zpty -r shell seen '*READY*'
for line; do zpty -w -n shell "$line"$'\\t'; zpty -r shell seen '*OFFERED*'; done
zpty -d shell; cat .offers`;

Deno.test("Zsh completes commands, options, their values and files", () =>
  assertCompletes("zsh", (script, lines) => ["zsh", "-fc", DRIVER, "zsh", script, ...lines], { ".setup": SETUP }));
