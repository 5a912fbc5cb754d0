import { listLines } from "../coverage/lines.ts";
import { counted } from "../output/wording.ts";
import { ParityError } from "../system/errors.ts";
import { changesSince } from "../system/git.ts";
import { sortedByPath } from "../system/paths.ts";
import { timerDelay } from "../system/time_limit.ts";
import { deltasOf } from "./delta.ts";
import { examine } from "./examine.ts";
import { openLab } from "./lab.ts";
import { mutate } from "./mutation/mutate.ts";
import type { VetOptions } from "./options.ts";
import type { VetRun } from "./results.ts";
import { selectTests } from "./selection.ts";
import { isBelow, judged } from "./verdict.ts";

export type { VetEvent, VetOptions } from "./options.ts";

/** The whole call reached its `timeLimit`. */
export class TimeLimitError extends ParityError {
  /** The name of the class. */
  override name = "TimeLimitError";
}

/**
 * Judges whether tests would catch a fault, by pre-flight, flake lint, three runs, the coverage delta and mutation. All
 * that runs does so in copies of the project, and only `.parity/vet/` is written.
 *
 * A rejected test is a result with `passed: false`. A bad config or a missing framework is a {@linkcode ParityError}.
 */
export async function vet(options: VetOptions = {}): Promise<VetRun> {
  const { timeLimit = Infinity, since, minScore, onEvent } = options;
  refuseBadNumbers(options);
  const limit = new AbortController();
  const signal = AbortSignal.any([limit.signal, ...options.signal ? [options.signal] : []]);
  const expire = (): void => limit.abort(new TimeLimitError(`Vetting took more than ${counted(timeLimit, "second")}`));
  using cleanup = new DisposableStack();
  cleanup.adopt(setTimeout(expire, timerDelay(timeLimit)), clearTimeout);

  try {
    await using lab = await openLab(options, signal);
    const changes = since === undefined ? undefined : changesSince(lab.config.root, since);
    const specimens = await selectTests(lab, changes);
    onEvent?.({ type: "plan", tests: specimens.map(({ test }) => test) });
    const examined = await examine(lab, specimens);
    const deltas = await deltasOf(lab, examined);
    const mutations = await mutate(lab, examined, changes);

    const tests = examined.flatMap(({ test, owns, lint, findings, output, timedOutAfter, isReused }, index) => {
      const { available, tried, refusal, ...mutation } = mutations[index]!;
      const { preflight, stability } = findings;
      const covered = sortedByPath(findings.covered).map(([source, lines]) => [source, listLines(lines.covered)]);
      return refusal ? [] : judged({
        ...{ test, owns, preflight, lint, stability, output, timedOutAfter, ...deltas[index]! },
        ...{ availableMutants: available, tried, covered: Object.fromEntries(covered) },
        isReused: isReused && mutation.isReused,
      });
    });
    for (const result of tests) onEvent?.({ type: "result", result });
    const refused = mutations.flatMap(({ refusal }) => refusal ?? []);
    const passed = refused.length === 0 && !tests.some((test) => test.verdict === "reject" || isBelow(test, minScore));
    return { passed, tests, refused };
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  }
}

function refuseBadNumbers({ mutants, seed = 0, minScore = 0, timeLimit = 1 }: VetOptions): void {
  if (typeof mutants === "number" && !(Number.isInteger(mutants) && mutants > 0)) {
    throw new ParityError(`The number of mutants must be a positive whole number, not ${mutants}`);
  }
  if (!Number.isSafeInteger(seed)) throw new ParityError(`The seed must be a whole number, not ${seed}`);
  if (!(minScore >= 0 && minScore <= 100)) {
    throw new ParityError(`The least score must be from 0 to 100, not ${minScore}`);
  }
  if (!(timeLimit > 0)) throw new ParityError(`The time limit must be a positive number of seconds, not ${timeLimit}`);
}
