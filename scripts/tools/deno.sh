# shellcheck shell=bash
npm_install deno deno@2.9.6
# The package's own launcher goes through Node, so the binary is linked in its place.
mkdir -p "$TOOLS/deno/bin"
binaries=("$TOOLS"/deno/node_modules/@deno/*/deno)
ln -sf "${binaries[0]}" "$TOOLS/deno/bin/deno"
