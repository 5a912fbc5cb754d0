# shellcheck shell=bash
# The Windows builds of Deno, Node and Python, and a Wine to run them. Bookworm's own is too old for V8.
[ "$(uname -sm)" = "Linux x86_64" ] || exit 0
wine="$TOOLS/wine"
mkdir -p "$wine"
apt_install bubblewrap debootstrap

if [ ! -e "$wine/root/.installed" ]; then
  as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" rm -rf "$wine/root"
  "${as_root[@]}" debootstrap --variant=minbase --include=wine64 trixie "$wine/root" >/dev/null
  "${as_root[@]}" chown -R "$(id -u):$(id -g)" "$wine/root"
  echo "127.0.0.1 localhost" >"$wine/root/etc/hosts"
  touch "$wine/root/.installed"
fi

npm_config_force=true npm_install wine/deno @deno/win32-x64@2.9.6
if [ ! -d "$wine/programs/Lib/site-packages/pytest" ]; then
  rm -rf "$wine/programs"
  CONDA_OVERRIDE_WIN=10 micromamba create -y -q -p "$wine/programs" --platform win-64 -c conda-forge nodejs=22 python=3.12
  python="$TOOLS/python-3.12/bin/python"
  [ -x "$python" ] || micromamba create -y -q -p "$TOOLS/python-3.12" -c conda-forge python=3.12
  # The test mounts this folder read-only, so Python could not keep its own bytecode. pip compiles the packages.
  "$python" -m compileall -q -j 0 -x 'test|lib2to3|site-packages' "$wine/programs/Lib"
  "$python" -m pip install -q --disable-pip-version-check --target "$wine/programs/Lib/site-packages" --platform win_amd64 \
    --only-binary=:all: pytest==8.4.2 coverage==7.10.7 colorama==0.4.6
fi
