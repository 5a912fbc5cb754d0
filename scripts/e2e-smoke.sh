#!/bin/sh
# Runs `parity generate` with a live model on a small Python feature. It costs tokens. See docs/development.md.
set -eu
if [ "${PARITY_E2E_LLM:-}" != 1 ]; then
  echo "Skipped: set PARITY_E2E_LLM=1 to call a live model."
  exit 0
fi
: "${PARITY_E2E_GENERATE:?must be the generate section of parity.yaml, on one line}"

repository=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
parity() { deno run -A "$repository/cli.ts" "$@"; }
pytest() { .venv/bin/python -B -m pytest -q -p no:cacheprovider "$@"; }
fail() { echo "FAILED: $1" >&2 && exit 1; }

mkdir -p "$work/shop/shop" "$work/shop/tests" "$work/shop/specs" "$work/bin"
cd "$work/shop"
if [ -n "${PARITY_E2E_VENV:-}" ]; then
  ln -s "$PARITY_E2E_VENV" .venv
else
  python3 -m venv .venv
  .venv/bin/pip install --quiet pytest coverage
fi
printf '.venv\n__pycache__\n' >.gitignore
printf '[pytest]\npythonpath = .\n' >pytest.ini
cat >parity.yaml <<EOF
settings: { source_extension: .py, test_prefix: test_ }
structure: [{ name: Shop, paths: { source: shop, test: tests } }]
test: { runner: pytest }
generate: $PARITY_E2E_GENERATE
EOF
printf 'def total(prices):\n    return sum(prices)\n' >shop/cart.py
printf 'from shop.cart import total\n\n\ndef test_total():\n    assert total([1, 2]) == 3\n' >tests/test_cart.py
echo 'shipping(total) is 0 for a total of 50 or more, and 5 below that.' >specs/shipping.md
echo 'fee(total) is 2 above a total of 10, and else 1. Test it through Cart.express_fee().' >specs/express.md
git init --quiet --initial-branch=main
git config user.name Parity
git config user.email parity@noreply.invalid
git add . && git commit --quiet -m "Add the cart"
git switch --quiet --create feature

echo "1. Happy path"
printf '\n\ndef shipping(total):\n    if total >= 50:\n        return 0\n    return 5\n' >>shop/cart.py
git commit --quiet -am "Add shipping"
parity generate --since main --spec specs/shipping.md --commit
[ "$(git log -1 --format=%s)" = "parity: tests for shipping" ] || fail "no test was committed"
grep -q '"state": "done"' .parity/tasks/shipping/status.json || fail "the task is not done"
pytest tests || fail "the committed tests fail"

echo "2. Mutation of the feature"
sed -i 's/return 5/return 6/' shop/cart.py
pytest tests/*_parity_gen_* >/dev/null && fail "no generated test noticed the fault"
git restore shop/cart.py

echo "3. PR comment"
if [ -n "${PARITY_E2E_PR:-}" ]; then
  parity generate --apply shipping --pr "$PARITY_E2E_PR"
  "${GH_PATH:-gh}" pr view "$PARITY_E2E_PR" --comments | grep -q "$(git rev-parse HEAD)" || fail "the comment is missing"
else
  echo "Skipped: PARITY_E2E_PR names no pull request."
fi

echo "4. Hallucination guard"
printf '\n\ndef fee(total):\n    return 2 if total > 10 else 1\n' >>shop/cart.py
parity generate --since HEAD --spec specs/express.md --commit
pytest tests || fail "a broken test was committed"

echo "5. The sandbox stops working in the middle of a task"
printf '\n\ndef tip(total):\n    return total // 10\n' >>shop/cart.py
cat >"$work/bin/bwrap" <<EOF
#!/bin/sh
[ -e '$PWD/.parity/tasks/down/logs/run_1/model.log' ] && echo 'the sandbox is down' >&2 && exit 1
exec '$(command -v bwrap)' "\$@"
EOF
chmod +x "$work/bin/bwrap"
(PATH="$work/bin:$PATH" && parity generate --since HEAD --id down) && fail "the task passed without a sandbox"
grep -q 'the sandbox is down' .parity/tasks/down/report.md || fail "the report does not give the cause"
echo "Passed."
