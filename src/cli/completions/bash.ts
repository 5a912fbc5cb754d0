import { type Level, offersOf } from "./outline.ts";

/** It keeps to what the Bash 3.2 of macOS has. */
export function bashScript(levels: readonly Level[]): string {
  const arms = offersOf(levels).map(([situation, words]) => `    '${situation}') words='${words.join(" ")}' ;;`);
  return `_parity_offer() {
  case $1 in
${arms.join("\n")}
    *) return 1 ;;
  esac
}

_parity() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]} command='' word words=''
  # Bash splits --format=json into three words.
  if [[ $current == = ]]; then current=''; elif [[ $previous == = ]]; then previous=\${COMP_WORDS[COMP_CWORD-2]}; fi
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in ${levels[0]!.words.join("|")}) command=$word && break ;; esac
  done
  if ! _parity_offer "$command $previous"; then
    if [[ $current == -* ]]; then _parity_offer "$command -"; else _parity_offer "$command "; fi
  fi
  COMPREPLY=()
  for word in $words; do [[ $word != "$current"* ]] || COMPREPLY+=("$word"); done
}

complete -o default -F _parity parity
`;
}
