# shellcheck shell=bash
# The current and previous major of Vitest, and an older one for the fallback.
for version in 5.1.2 4.1.12 3.2.4; do
  npm_install "vitest${version%%.*}" "vitest@$version" "@vitest/coverage-v8@$version" \
    "@vitest/coverage-istanbul@$version" vite@7.1.12
done

# Vitest 5 needs Node 22. Like `npm test`, Parity looks for programs in node_modules/.bin first.
[ -x "$TOOLS/node22/bin/node" ] || micromamba create -q -y -p "$TOOLS/node22" -c conda-forge nodejs=22.22.3
ln -sf "$TOOLS/node22/bin/node" "$TOOLS/vitest5/node_modules/.bin/node"

npm_install vitest-typecheck typescript@5.9.3

# A real pnpm install of the workspace fixture, which the tests copy.
npm_install pnpm pnpm@10.20.0
workspace="$TOOLS/vitest-workspace"
mkdir -p "$workspace"
cp -R fixtures/runners/vitest/workspace/. "$workspace"
CI=true "$TOOLS/pnpm/node_modules/.bin/pnpm" install --dir "$workspace" --no-frozen-lockfile --prefer-offline \
  --ignore-scripts --store-dir "$TOOLS/pnpm/store" --reporter=silent
