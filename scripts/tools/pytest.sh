# shellcheck shell=bash
# Environments for the pytest runner's tests, and the linters of scripts/lint_python.sh.

# usage: conda_python VERSION    Installs into .tools/python-VERSION, unless that is done.
conda_python() {
  [ -x "$TOOLS/python-$1/bin/python" ] || micromamba create -q -y -p "$TOOLS/python-$1" -c conda-forge "python=$1"
}

# usage: pip_install FOLDER PYTHON PACKAGE==VERSION...    Makes the environment .tools/FOLDER, unless that is done.
pip_install() {
  local folder="$TOOLS/$1" python=$2
  shift 2
  [ "$(cat "$folder/.installed" 2>/dev/null)" != "$python $*" ] || return 0
  rm -rf "$folder"
  "$python" -m venv --without-pip "$folder"
  "$TOOLS/python-3.14/bin/python" -m pip --python "$folder/bin/python" install -q --disable-pip-version-check "$@"
  echo "$python $*" >"$folder/.installed"
}

conda_python 3.12
conda_python 3.14
pip_install pytest-9 "$TOOLS/python-3.14/bin/python" pytest==9.2.0 coverage==7.18.1 pytest-cov==7.1.0 pytest-xdist==3.9.0
pip_install pytest-8 "$TOOLS/python-3.12/bin/python" pytest==8.4.2 coverage==7.6.12
pip_install pytest-cov-6 "$TOOLS/python-3.12/bin/python" pytest==8.4.2 coverage==7.10.7 pytest-cov==6.3.0
pip_install pytest-7 python3.11 pytest==7.4.4 coverage==7.3.4
pip_install pytest-python-3.11 python3.11 pytest==9.2.0 coverage==7.18.1
pip_install pytest-no-coverage python3.11 pytest==9.2.0
pip_install python-lint "$TOOLS/python-3.14/bin/python" ruff==0.17.8 mypy==2.5.0 pytest==9.2.0 coverage==7.18.1
