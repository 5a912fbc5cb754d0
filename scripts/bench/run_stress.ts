// Kills workers at random, and proves that no job is lost, run twice or recorded twice.
import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { formatCount, formatDuration } from "../../src/output/wording.ts";
import { run } from "../../src/suite/run.ts";
import { readText } from "../../src/system/files.ts";
import { upTo, write } from "./projects.ts";
import { report, scratchFolder } from "./timing.ts";

const CASES_IN_FILE = 50;

export async function benchStress(): Promise<void> {
  const [jobs, workers, since] = [10_000, 8, performance.now()];
  const { kills, errored } = await stress({ jobs, workers, killEvery: 100, seed: 1 });
  report(`stress with ${formatCount(jobs)} jobs and ${workers} workers`, {
    "each job recorded exactly once": `yes, in ${formatDuration(performance.now() - since)}`,
    "workers killed, and cases that it cost": `${kills}, ${errored}`,
  });
}

/** After about every `killEvery` results, kills the process that one of the workers last ran a case in. */
export async function stress(
  { jobs, workers, killEvery, seed }: Record<"jobs" | "workers" | "killEvery" | "seed", number>,
): Promise<{ kills: number; errored: number }> {
  using folder = scratchFolder();
  const [log, manifest] = [join(folder.path, "log"), join(folder.path, "manifest.db")];
  write(folder.path, "parity.yaml", "test: { permissions: { write: [log] } }");
  for (const unit of upTo(jobs / CASES_IN_FILE)) {
    const source = `for (let n = 0; n < ${CASES_IN_FILE}; n++) {
      test("${unit}." + n, ({ test }) => {
        Deno.writeTextFileSync("log", test.description + "\\n", { append: true });
        console.log(Deno.pid);
      });
    }`;
    write(folder.path, `parity/unit${unit}_test.ts`, source);
  }

  let [state, kills] = [seed, 0];
  const below = (limit: number): number => (state = state * 48_271 % 2_147_483_647) % limit;
  const killed = new Set<number>();
  const pids = new Map<number, number>();
  const killOne = (): void => {
    const [worker, pid] = [...pids][below(pids.size)]!;
    pids.delete(worker);
    killed.add(pid);
    try {
      Deno.kill(pid, "SIGKILL");
      kills++;
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    }
  };
  const { results, summary } = await run({
    ...{ config: join(folder.path, "parity.yaml"), workers, manifest, seed },
    reporter: {
      onTestComplete({ result, workerId }) {
        const pid = Number(result.output);
        if (result.status === "pass" && !killed.has(pid)) pids.set(workerId, pid);
        if (pids.size > 0 && below(killEvery) === 0) killOne();
      },
    },
  });

  const runs = Map.groupBy(readText(log).trimEnd().split("\n"), String);
  assert.deepEqual([results.length, new Set(results.map(({ test }) => test.description)).size], [jobs, jobs]);
  for (const { test: { description }, status } of results) {
    const count = runs.get(description)?.length ?? 0;
    assert.ok(status === "pass" ? count === 1 : count <= 1, `${description} ran ${count} times, as ${status}`);
  }
  assert.ok(kills > 0 && summary.errored <= kills, `${kills} kills cost ${summary.errored} cases`);
  using database = new DatabaseSync(manifest);
  const rows = database.prepare("SELECT name, state FROM jobs").all();
  assert.deepEqual(
    rows.map(({ name, state }) => `${name} ${state}`).sort(),
    results.map(({ test, status }) => `${test.fingerprint} ${status}`).sort(),
  );
  return { kills, errored: summary.errored };
}
