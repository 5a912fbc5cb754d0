#!/usr/bin/env bash
# Checks the format, lint and types of every Python hook. Needs `scripts/install_tools.sh pytest`.
set -euo pipefail
cd "$(dirname "$0")/.."
bin=.tools/python-lint/bin
mapfile -t hooks < <(find src -name '*.py' | sort)

"$bin/ruff" format --config scripts/lint_python.toml --no-cache --check "${hooks[@]}"
"$bin/ruff" check --config scripts/lint_python.toml --no-cache "${hooks[@]}"
"$bin/mypy" --strict --cache-dir .tools/python-lint/cache "${hooks[@]}"
