# shellcheck shell=sh
# usage: sh -c "$(cat janitor.sh)" sh FOLDER COMMAND_LINE
# Waits for a line from Parity, or for Parity's death, and then clears away what one sandboxed launch left.

clear_away() { eval "$2"; }

if read -r _; then is_orphan=false; else is_orphan=true; fi
# An engine that hangs must not keep this process alive.
{
  sleep 10
  rm -rf "$1" "$1.lock"
  kill -KILL 0
} &
if $is_orphan; then
  clear_away "$@"
  # The launch itself is only now being stopped, and may still create something.
  sleep 1
fi
clear_away "$@"
rm -rf "$1" "$1.lock"
kill -KILL 0
