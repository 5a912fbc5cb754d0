#!/bin/sh
# Cargo calls this in place of rustc for the workspace's own crates. Unlike RUSTFLAGS, it replaces none of the user's flags.
exec ${PARITY_RUSTC_WRAPPER:+"$PARITY_RUSTC_WRAPPER"} "$@" -C instrument-coverage
