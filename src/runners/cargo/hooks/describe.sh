#!/bin/sh
# Cargo calls this in place of each test binary. It prints what that binary would have been started with.
printf '\0PARITY_BINARY=%s\0' "$1"
shift
for word in "$@"; do printf 'PARITY_ARGUMENT=%s\0' "$word"; done
env -0
