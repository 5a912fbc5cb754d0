# The smoke test of `parity generate` with a live model. It runs where the variable PARITY_E2E_LLM is 1.
name: Nightly
on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  smoke:
    if: vars.PARITY_E2E_LLM == '1'
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: v2.x
      - name: Install bubblewrap, and allow it user namespaces
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap python3-venv
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/e2e-smoke.sh
        env:
          PARITY_E2E_LLM: "1"
          PARITY_E2E_GENERATE: ${{ vars.PARITY_E2E_GENERATE }}
          PARITY_E2E_PR: ${{ vars.PARITY_E2E_PR }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          GH_TOKEN: ${{ secrets.PARITY_E2E_GH_TOKEN }}
