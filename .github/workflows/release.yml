# A tag vX.Y.Z publishes a release. Started by hand, this only builds and smoke-tests the programs.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash
env:
  DENO_VERSION: 2.9.6
jobs:
  tag:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag is the version in deno.json
        if: github.ref_type == 'tag'
        run: |
          version=$(jq --raw-output .version deno.json)
          [ "$GITHUB_REF_NAME" = "v$version" ] || { echo "::error::deno.json has the version $version" && exit 1; }

  checks:
    needs: tag
    uses: ./.github/workflows/ci.yml

  build:
    needs: tag
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - name: Keep the line ends of what is embedded
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - name: Install bubblewrap, and allow it user namespaces
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: deno task compile --target "$TARGET"
        env:
          TARGET: ${{ matrix.target }}
      # A pattern that matches nothing stays as it is, and fails as a missing program.
      - run: deno task smoke dist/parity-*
      - uses: actions/upload-artifact@v6
        with:
          name: program-${{ matrix.target }}
          path: dist/parity-*
          if-no-files-found: error

  # What CI runs under Wine, on the real system.
  windows:
    needs: tag
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - uses: actions/setup-node@v6
        with: { node-version: 22, package-manager-cache: false }
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - run: python -m pip install pytest==8.4.2 coverage==7.10.7
      - run: deno test -A --no-check tests/end_to_end/windows_checks.ts

  # Apart from the next job, so that none of this repository's code runs with the right to write.
  pack:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - uses: actions/download-artifact@v7
        with: { pattern: program-*, path: dist, merge-multiple: true }
      - run: deno run -A scripts/pack_release.ts dist assets "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v6
        with: { name: assets, path: assets, if-no-files-found: error }

  publish:
    needs: [checks, windows, pack]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with: { name: assets }
      - run: sha256sum --check SHA256SUMS
      - name: Create the release
        run: |
          case $GITHUB_REF_NAME in *-*) early=true ;; *) early=false ;; esac
          gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes --prerelease="$early"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
