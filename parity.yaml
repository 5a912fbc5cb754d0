# Parity holds itself to its own rule: each module's own test covers it.
settings:
  source_extension: .ts
  namespace_separator: .

test:
  runner: deno
  # Deno opens /proc, which the sandbox reads, only to a program that has every permission.
  args: [--no-check, --allow-import]
  workers: cpus
  timeout: 900
  # These tests start real runners in temporary folders.
  permissions: { read: true, write: true, net: true, env: true, run: true, sys: true, ffi: true }

min_coverage_global: 95

structure:
  - name: Parity
    paths: { source: src, test: tests }
    # Only Windows can load it. tests/end_to_end/windows_tools_test.ts runs it under Wine, in another process.
    exclude: [system/platform/kernel32.ts]
    test_pattern: ["{dir}/{name}_test.ts", "{dir}/{name}_tools_test.ts"]
    rules:
      - test-exists: { executable_only: true }
      - matched-coverage: { min: 85 }
