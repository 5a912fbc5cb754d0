# shellcheck shell=bash
# The LLVM tools have to match the compiler, so its version is the pin.
version=$(rustc -vV | sed -n 's/^LLVM version: //p')
if ! "$TOOLS/llvm/bin/llvm-cov" --version 2>/dev/null | grep -F "LLVM version $version" >/dev/null; then
  rm -rf "$TOOLS/llvm"
  micromamba create -y -q -p "$TOOLS/llvm" -c conda-forge "llvm-tools=$version"
fi
