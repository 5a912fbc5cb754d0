# shellcheck shell=bash
apt_install chromium
# Installed here and not named in an import, so that it stays out of Parity's own lock file and module graph.
npm_install playwright playwright-core@1.64.1
