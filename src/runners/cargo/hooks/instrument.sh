#!/bin/sh
# Cargo calls this in place of rustc for the workspace's own crates. Unlike RUSTFLAGS, it replaces none of the user's flags.
# In vet's copy, a lint such as deny(warnings) would refuse every mutant that leaves a name unused.
exec ${PARITY_RUSTC_WRAPPER:+"$PARITY_RUSTC_WRAPPER"} "$@" -C instrument-coverage ${PARITY_VET_COPY:+--cap-lints=warn}
