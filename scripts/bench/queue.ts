// What `parity test` costs beyond its runner, and what a second worker gains.
import { sourceOf, testOf, upTo, write, writeProject } from "./projects.ts";
import { CLI, medians, report, run, scratchFolder, script, type Timed, timed } from "./timing.ts";

const TRIVIAL_TESTS = 500;
const BUSY_TESTS = 40;
/** Shell built-ins alone, so that a test is one process. */
const RUNNER = `i=0; while [ $i -lt "$1" ]; do i=$((i + 1)); done
source=app/\${2#tests/}
printf 'SF:%s\\nDA:1,1\\nend_of_record\\n' "\${source%Test.php}.php" >"$3"
`;

export async function benchQueue(): Promise<void> {
  using trivial = scratchFolder();
  const quick = prepare(trivial.path, TRIVIAL_TESTS, 0);
  const [ours, bare] = await medians([quick.parity(1), quick.bare(1)]);
  report(`test on ${TRIVIAL_TESTS} trivial tests`, {
    "own time for each test (at most 5 ms)": `${((ours - bare) / TRIVIAL_TESTS).toFixed(2)} ms`,
  });

  using busy = scratchFolder();
  const slow = prepare(busy.path, BUSY_TESTS, 200_000);
  const [one, two, bareOne, bareTwo] = await medians([slow.parity(1), slow.parity(2), slow.bare(1), slow.bare(2)], 3);
  const [gain, bareGain] = [one / two, bareOne / bareTwo];
  report(`test on ${BUSY_TESTS} busy tests of ${Math.round(bareOne / BUSY_TESTS)} ms`, {
    "gain of two workers (at least 95% of bare)": `${(100 * gain / bareGain).toFixed(1)}% (${gain.toFixed(2)}x / ${
      bareGain.toFixed(2)
    }x)`,
  });
}

function prepare(root: string, size: number, loops: number): Record<"parity" | "bare", (workers: number) => Timed> {
  writeProject(root, size, {
    test: { command: `sh run.sh ${loops} {test} {coverage}`, coverage: ".parity/tmp/{slug}.info" },
  });
  write(root, "run.sh", RUNNER);
  const drain = async (units: number[]): Promise<void> => {
    for (let unit; (unit = units.pop()) !== undefined;) {
      await run(root, ["sh", "run.sh", String(loops), testOf(unit), `${sourceOf(unit)}.info`]);
    }
  };
  return {
    parity: (workers) => script(root, CLI, "test", "--no-check", `--workers=${workers}`),
    bare: (workers) =>
      timed(() => {
        const units = upTo(size);
        return Promise.all(upTo(workers).map(() => drain(units)));
      }),
  };
}
