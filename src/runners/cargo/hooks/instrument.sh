#!/bin/sh
# Cargo calls this in place of rustc for the workspace's own crates. Unlike RUSTFLAGS, it replaces none of the user's flags.
if [ -n "$PARITY_VET_COPY" ]; then
  # A lint such as deny(warnings) would refuse every mutant that leaves a name unused.
  set -- "$@" --cap-lints=warn
else
  # The linker drops the units of a library that nothing calls, and their lines would not count as missed.
  case " $* " in *" --test "*) ;; *) set -- "$@" -C codegen-units=1 ;; esac
fi
exec ${PARITY_RUSTC_WRAPPER:+"$PARITY_RUSTC_WRAPPER"} "$@" -C instrument-coverage
