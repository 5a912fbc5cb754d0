#!/usr/bin/env bash
# Installs what `deno task test:runners` needs: system packages through apt, the rest beneath .tools/.
# usage: scripts/install_tools.sh [NAME...]    NAME is a script in scripts/tools/; the default is all of them.
set -euo pipefail
cd "$(dirname "$0")/.."
export TOOLS="$PWD/.tools"
mkdir -p "$TOOLS"

# Installs the Debian packages that are missing.
apt_install() {
  local missing=() as_root=() package
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 install -y -qq "${missing[@]}" >/dev/null
}

# usage: npm_install FOLDER PACKAGE@VERSION...    Installs into .tools/FOLDER/node_modules, unless that is done.
npm_install() {
  local folder="$TOOLS/$1"
  shift
  [ "$(cat "$folder/.installed" 2>/dev/null)" != "$*" ] || return 0
  rm -rf "$folder"
  mkdir -p "$folder"
  npm install --prefix "$folder" --no-audit --no-fund --loglevel=error "$@"
  echo "$*" >"$folder/.installed"
}
export -f apt_install npm_install

[ $# -gt 0 ] || set -- scripts/tools/*.sh
for script in "$@"; do
  name=$(basename "$script" .sh)
  echo "Installing tools: $name"
  bash -euo pipefail "scripts/tools/$name.sh"
done
