# shellcheck shell=bash
# Beside the system's Node 20, because test discovery and the coverage options changed in 21 and 22.
[ -x "$TOOLS/node-26/bin/node" ] || micromamba create -y -q -p "$TOOLS/node-26" -c conda-forge nodejs=26.10.0
npm_install node-tsx tsx@4.20.6
