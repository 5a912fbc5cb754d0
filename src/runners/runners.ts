import type { RunnerKind } from "./runner.ts";

/** The values of `test.runner`. Each loads when it is used. */
export const RUNNERS: Readonly<Record<string, () => Promise<RunnerKind>>> = {
  vitest: async () => (await import("./vitest/vitest.ts")).vitestRunner,
  jest: async () => (await import("./jest/jest.ts")).jestRunner,
  mocha: async () => (await import("./mocha/mocha.ts")).mochaRunner,
  node: async () => (await import("./node/node.ts")).nodeRunner,
  deno: async () => (await import("./deno/deno.ts")).denoRunner,
  pytest: async () => (await import("./pytest/pytest.ts")).pytestRunner,
  phpunit: async () => (await import("./phpunit/phpunit.ts")).phpunitRunner,
  go: async () => (await import("./go/go.ts")).goRunner,
  cargo: async () => (await import("./cargo/cargo.ts")).cargoRunner,
  parity: async () => (await import("./parity/parity.ts")).parityRunner,
};
