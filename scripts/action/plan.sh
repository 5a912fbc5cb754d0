# shellcheck shell=bash
# Decides whether the store is restored and saved, and under which key.
set -euo pipefail

output() { printf '%s=%s\n' "$1" "$2" >>"$GITHUB_OUTPUT"; }
fail() { echo "::error::$1" && exit 1; }

[[ $PARITY_TEST =~ ^(true|false)$ ]] || fail 'The input "test" must be true or false.'
[[ $PARITY_CACHE =~ ^(true|false)$ ]] || fail 'The input "cache" must be true or false.'
output test "$PARITY_TEST"
[[ $PARITY_TEST == true ]] || exit 0

# The image stands for the system's libraries and tools.
setup=$(
  printf '%s\n' "$GITHUB_WORKFLOW" "$GITHUB_JOB" "${ImageOS-}" "${ImageVersion-}" "$PARITY_SETUP" |
    if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi
)
prefix=parity-$RUNNER_OS-$RUNNER_ARCH-${setup:0:32}-

# An earlier step, or a job on a runner that keeps its files, may have left the store of another setup.
note=.parity/action-setup
[[ ! -L .parity && ! -L $note ]] || fail "Neither .parity nor $note may be a link."
if [[ -e $note && $(<"$note") != "$prefix" ]]; then rm -f .parity/store.sqlite{,-wal,-shm}; fi
mkdir -p .parity
echo "$prefix" >"$note"
[[ $PARITY_CACHE == true ]] || exit 0

# The cache takes a pattern, with no `.` or `..` in it, and in Windows' own spelling there.
if [[ $RUNNER_OS == Windows ]]; then folder=$(pwd -W); else folder=$PWD; fi
[[ $folder != *$'\n'* ]] || fail 'The input "working-directory" must not hold a line break.'
output store "$(printf '%s' "$folder" | sed 's/[[*?]/[&]/g')/.parity/store.sqlite"
output prefix "$prefix"
output key "$prefix$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"

# A store that is here already is newer than any in the cache.
[[ -e .parity/store.sqlite ]] || output restore true
# Other events, such as pull_request_target, can run a stranger's code and write to the default branch's cache.
case $GITHUB_EVENT_NAME in
  push | pull_request | merge_group | schedule | workflow_dispatch) output save true ;;
esac
