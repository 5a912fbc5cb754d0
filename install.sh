#!/bin/sh
# Installs the parity program of one release, once its checksum is verified. See docs/install.md.
#   PARITY_RELEASE_URL   the folder that holds the release's files
#   PARITY_INSTALL_DIR   where the program goes (default: ~/.local/bin)
set -eu

# The copy of this script in a release has that release's address here.
OWN_RELEASE=''

fail() {
  printf 'install.sh: %s\n' "$1" >&2
  exit 1
}

target() {
  case "$(uname -s) $(uname -m)" in
    'Linux x86_64') echo x86_64-unknown-linux-gnu ;;
    'Linux aarch64' | 'Linux arm64') echo aarch64-unknown-linux-gnu ;;
    'Darwin x86_64') echo x86_64-apple-darwin ;;
    'Darwin arm64') echo aarch64-apple-darwin ;;
    MINGW*' x86_64' | MSYS*' x86_64' | CYGWIN*' x86_64') echo x86_64-pc-windows-msvc ;;
    *) fail "There is no program for $(uname -s) on $(uname -m). Run Parity with Deno." ;;
  esac
}

download() {
  curl --fail --silent --show-error --location --proto-redir =https --retry 3 --connect-timeout 30 \
    --speed-limit 1 --speed-time 60 --output "$stage/$1" --url "$release/$1" ||
    fail "Cannot download $1. Check the network and the release's address."
}

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

main() {
  [ $# = 0 ] || fail 'It takes no arguments. Set PARITY_RELEASE_URL or PARITY_INSTALL_DIR.'
  release=${PARITY_RELEASE_URL:-$OWN_RELEASE}
  release=${release%/}
  [ -n "$release" ] || fail 'Set PARITY_RELEASE_URL, as in https://github.com/OWNER/REPO/releases/latest/download'
  # Over plain HTTP, whoever could change the program could change its checksum.
  printf '%s/' "$release" | grep -Eq '^(https://|http://(127\.0\.0\.1|localhost)(:[0-9]+)?/)' ||
    fail 'PARITY_RELEASE_URL must start with https://'
  command -v curl >/dev/null || fail 'Cannot find curl. Install it first.'

  target=$(target)
  case $target in *windows*) suffix=.exe ;; *) suffix= ;; esac
  asset=parity-$target$suffix.gz
  folder=${PARITY_INSTALL_DIR:-$HOME/.local/bin}
  case $folder in /* | ?:*) ;; *) folder=$PWD/$folder ;; esac
  program=$folder/parity$suffix
  [ ! -d "$program" ] || fail "$program is a folder. Move it, or set PARITY_INSTALL_DIR."

  # Beside its destination, so that one rename puts it there.
  stage=$(mkdir -p "$folder" && mktemp -d "$folder/.parity-install.XXXXXX") ||
    fail "Cannot write to $folder. Set PARITY_INSTALL_DIR to a folder of your own."
  trap 'rm -rf "$stage"' EXIT
  trap 'exit 1' HUP INT TERM

  download SHA256SUMS
  wanted=$(tr -d '\r' <"$stage/SHA256SUMS" | awk -v name="$asset" '$2 == name { print $1 }')
  [ -n "$wanted" ] || fail "SHA256SUMS does not list $asset. Check the release's address."
  download "$asset"
  [ "$(sha256 <"$stage/$asset")" = "$wanted" ] || fail "The checksum of $asset is wrong, so nothing was installed. Try again."

  staged=$stage/parity$suffix
  gzip -dc <"$stage/$asset" >"$staged" || fail "Cannot unpack $asset. Check the space in $folder."
  chmod 755 "$staged"
  version=$("$staged" --version </dev/null) ||
    fail 'The program does not start here, so nothing was installed. On Linux it needs glibc, which Alpine lacks.'
  mv -f "$staged" "$program"

  printf 'Installed Parity %s as %s\n' "$version" "$program"
  case ":$PATH:" in *":$folder:"*) ;; *) printf 'Add %s to your PATH.\n' "$folder" ;; esac
}

# In braces and last, so that a script whose own download broke off does nothing.
{ main "$@"; }
