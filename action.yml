name: Parity
description: Installs Parity, runs the tests that a change can break, and holds each source to its own test.
branding: { icon: check-circle, color: green }

inputs:
  working-directory:
    description: The folder that holds parity.yaml.
    default: "."
  args:
    description: More arguments for `parity test`, split at white space. No shell reads them.
    default: ""
  test:
    description: With `false`, the action only installs Parity.
    default: "true"
  cache:
    description: With `false`, the store is neither restored nor saved.
    default: "true"
  cache-key:
    description: Any text. A store is restored only where this is the same.
    default: ""
  release-url:
    description: The folder that holds a release's files. The default is the release of this action's own version.
    default: ""

# Every value reaches a script as a variable, and so stays text.
runs:
  using: composite
  steps:
    - name: Install Parity
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action/install.sh"
      env:
        PARITY_RELEASE_URL: ${{ inputs.release-url }}

    - name: Plan the run
      id: plan
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action/plan.sh"
      env:
        PARITY_TEST: ${{ inputs.test }}
        PARITY_CACHE: ${{ inputs.cache }}
        # These can change what a test does where Parity cannot see it, as with the version of a service.
        PARITY_SETUP: |
          ${{ inputs.working-directory }}
          ${{ inputs.args }}
          ${{ inputs.cache-key }}
          ${{ toJSON(matrix) }}
          ${{ toJSON(github.event.inputs) }}
          ${{ hashFiles('.github/workflows/**', '.github/actions/**') }}

    - name: Restore the store
      if: steps.plan.outputs.restore == 'true'
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.plan.outputs.store }}
        key: ${{ steps.plan.outputs.key }}
        restore-keys: ${{ steps.plan.outputs.prefix }}

    - name: Run the affected tests
      if: steps.plan.outputs.test == 'true'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action/test.sh"
      env:
        PARITY_ARGS: ${{ inputs.args }}

    # After a failure too: a test that failed or was flaky has to run next time.
    - name: Save the store
      if: ${{ !cancelled() && steps.plan.outputs.save == 'true' }}
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.plan.outputs.store }}
        key: ${{ steps.plan.outputs.key }}
