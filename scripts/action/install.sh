# shellcheck shell=bash
# Installs the release whose version this copy of the action has, so that a tag and a commit pin the program alike.
set -euo pipefail
version=$(sed -n 's/^  "version": "\(.*\)".*/\1/p' "$GITHUB_ACTION_PATH/deno.json")
# Inside another action, `github.action_repository` can name that one. Only with `uses: ./` does the path name none.
repository=$GITHUB_REPOSITORY
if [[ ${GITHUB_ACTION_PATH//\\//} =~ /_actions/([^/]+/[^/]+)/ ]]; then repository=${BASH_REMATCH[1]}; fi
export PARITY_RELEASE_URL=${PARITY_RELEASE_URL:-$GITHUB_SERVER_URL/$repository/releases/download/v$version}
export PARITY_INSTALL_DIR=$RUNNER_TEMP/parity
PATH=$PATH:$PARITY_INSTALL_DIR sh "$GITHUB_ACTION_PATH/install.sh"
printf '%s\n' "$PARITY_INSTALL_DIR" >>"$GITHUB_PATH"
