name: CI
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  run:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    # Debian 12, for its PHPUnit, Python and Chromium. The sandbox's tests make namespaces, which needs the privilege.
    container:
      image: rust:1.95-bookworm
      options: --init --privileged
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with: { node-version: 20, package-manager-cache: false }
      - uses: actions/setup-go@v6
        with: { go-version: "1.26", cache: false }
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none }
      - name: Install Maven and Python, and trust the checkout
        run: |
          apt-get update
          apt-get install --yes maven default-jdk-headless python3-venv
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - name: Compile the program, for the smoke test
        run: |
          scripts/install_tools.sh deno
          .tools/deno/bin/deno task compile --output "$RUNNER_TEMP/parity"
      - run: PARITY_PROGRAM="$RUNNER_TEMP/parity" .ci/run
