// Has a real shell complete the same lines with the script that Parity printed for it.
import assert from "node:assert/strict";
import { launch, outputOf } from "../../../src/execution/launch.ts";
import { parity } from "../../cli.ts";
import { project } from "../../project.ts";

const OFFERS = {
  "parity h": ["history"],
  "parity --config x.yaml me": ["merge"],
  "parity test --aff": ["--affected"],
  "parity vet --no-": ["--no-ansi", "--no-cache", "--no-delta", "--no-interaction", "--no-warm"],
  "parity -q check --format j": ["json", "junit"],
  "parity export --format=c": ["cobertura"],
  "parity completions f": ["fish"],
  "parity test car": ["cart.test.ts"],
  "parity report --output car": ["cart.test.ts"],
};

/** `command` is given the script's path and the lines. After each line's offers it prints `==`. */
export async function assertCompletes(shell, command, files = {}) {
  using p = project({ "cart.test.ts": "", ...files });
  p.write({ [`.${shell}`]: (await parity(p, "completions", shell)).stdout });
  const signal = AbortSignal.timeout(120_000);
  const env = { HOME: p.path(".home"), XDG_CONFIG_HOME: p.path(".home"), XDG_DATA_HOME: p.path(".home") };
  const exit = await launch({ command: command(p.path(`.${shell}`), Object.keys(OFFERS)), cwd: p.root, env, signal });
  assert.deepEqual([exit.code, exit.stderr], [0, ""], outputOf(exit));
  const offers = exit.stdout.replaceAll("\r", "").split("==\n").slice(0, -1).map((block) =>
    [...new Set(block.split("\n").filter(Boolean).map((line) => line.replace(/\t.*/, "").replace(/^\.\/|^--\w+=/, "")))]
      .sort()
  );
  assert.deepEqual(Object.fromEntries(Object.keys(OFFERS).map((line, index) => [line, offers[index]])), OFFERS);
}
