# shellcheck shell=bash
[ -x "$TOOLS/actionlint/bin/actionlint" ] || micromamba create -y -q -p "$TOOLS/actionlint" -c conda-forge actionlint=1.7.12
