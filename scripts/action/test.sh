# shellcheck shell=bash
set -eo pipefail
# With no delimiter to find, `read` takes all lines and then reports the end of its input.
IFS=$' \t\r\n' read -r -d '' -a args <<<"$PARITY_ARGS" || true
unset PARITY_ARGS
exec parity test --affected --format=github "${args[@]}"
