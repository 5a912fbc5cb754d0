import { join } from "node:path";
import type { BatchControl } from "../../execution/batch.ts";
import { type Exit, outputOf } from "../../execution/launch.ts";
import { inLaunchScope } from "../../execution/launch_scope.ts";
import { isFailure, outcomeOf } from "../../execution/results.ts";
import { ParityError } from "../../system/errors.ts";
import { isFile, randomSuffix, remove } from "../../system/files.ts";
import { failureOutput, unfinishedOutput } from "../failures.ts";
import { launchWithEvents } from "../hook_channel.ts";
import { placeHook } from "../hook_files.ts";
import { type HookEvent, HookListener } from "../hook_listener.ts";
import { casesIn } from "../junit_cases.ts";
import type { Runner, RunnerContext } from "../runner.ts";
import { Slots } from "../slots.ts";
import { withoutLoaded } from "../unloaded.ts";
import worker from "./hooks/worker.php" with { type: "text" };
import type { Invocation } from "./invocation.ts";
import type { Observer } from "./observation.ts";
import { isOnlyFiltered } from "./verdict.ts";

/** `index` is a test's place in its batch. */
type WorkerEvent =
  | HookEvent
  | { readonly type: "claim"; readonly index: number }
  | { readonly type: "success"; readonly index: number; readonly durationMs: number };

/** The tests that workers share out by making a folder for each beneath `claims`. */
interface Share {
  readonly tests: readonly string[];
  /** What PHPUnit is given for each test. */
  readonly arguments: readonly string[];
  readonly claims: string;
  readonly control: BatchControl;
  unclaimed: number;
}

/** Runs each file in a fork of a process that has loaded PHPUnit, and nothing of the project. */
export class ForkingMethod implements Omit<Runner, "tests"> {
  readonly #context: RunnerContext;
  readonly #invocation: Invocation;
  readonly #observer: Observer;
  readonly #workers = new Slots();
  readonly #autoloader: string;
  readonly #listener: HookListener;
  readonly #hook: string;
  /** The coverage of the latest test, which holds the filter and its settings. */
  readonly #sample: string;

  constructor(context: RunnerContext, invocation: Invocation, observer: Observer, autoloader: string) {
    this.#context = context;
    this.#invocation = invocation;
    this.#observer = observer;
    this.#autoloader = autoloader;
    this.#listener = new HookListener(context);
    this.#hook = placeHook(context.scratch, "worker.php", worker);
    this.#sample = join(context.scratch, "sample.php");
  }

  readonly plan: Runner["plan"] = (tests, most) => {
    const workers = Math.min(most, tests.length);
    const run = async (control: BatchControl): Promise<string> => {
      const claims = join(this.#context.scratch, randomSuffix());
      Deno.mkdirSync(claims);
      const share = {
        tests,
        arguments: tests.map(this.#invocation.argumentOf),
        claims,
        control,
        unclaimed: tests.length,
      };
      using ids = this.#workers.lease(workers);
      const ends = await Promise.allSettled(ids.numbers.map((id) => this.#keepWorking(share, id)));
      return ends.map((end) => {
        if (end.status === "rejected") throw end.reason;
        return end.value;
      }).filter(Boolean).join("\n\n");
    };
    return [{ tests, workers, run }];
  };

  readonly measureUnloaded: NonNullable<Runner["measureUnloaded"]> = async (loaded) => {
    const listener = new HookListener(this.#context);
    if (isFile(this.#sample)) {
      const exit = await this.#launch({}, this.#context.signal, (event) => listener.handle(event as HookEvent));
      this.#context.signal.throwIfAborted();
      if (exit.code !== 0) throw new ParityError("PHPUnit cannot analyse the sources", { hint: outputOf(exit) });
    }
    // Analysis alone counts more lines than the driver does in a file that was loaded.
    return withoutLoaded([...listener.sources, ...this.#listener.sources], loaded);
  };

  /** A worker ends with a file that fails, which leaves that file's output last. Another then takes its place. */
  async #keepWorking(share: Share, id: number): Promise<string> {
    while (share.unclaimed > 0 && !share.control.signal.aborted) {
      const unexplained = await inLaunchScope({ env: { PARITY_WORKER_ID: String(id) } }, () => this.#work(share));
      if (unexplained !== undefined) return unexplained;
    }
    return "";
  }

  /** Runs one worker, and gives its output if that has to explain a test without a result. */
  async #work(share: Share): Promise<string | undefined> {
    const { tests, claims, control } = share;
    using phpunit = this.#invocation.lease();
    const separator = `\n${randomSuffix()}\n`;

    const { libraries, hook: observer } = this.#observer;
    const job = { tests, arguments: share.arguments, claims, separator, libraries, observer, command: phpunit.command };
    const finish = (index: number, durationMs: number, exit?: Exit): Promise<void> => {
      this.#observer.report(tests[index]!, join(claims, String(index)));
      return report(share, index, durationMs, exit);
    };

    let running: { index: number; since: number } | undefined;
    const reports: Promise<void>[] = [];
    const whole = await this.#launch(job, control.signal, (event) => {
      if (event.type === "claim") {
        share.unclaimed--;
        running = { index: event.index, since: performance.now() };
        control.started(tests[event.index]!);
      } else if (event.type === "success") {
        running = undefined;
        reports.push(finish(event.index, event.durationMs));
        reports.at(-1)!.catch(() => {/* Awaited below. */});
      } else this.#listener.handle(event);
    });
    await Promise.all(reports);

    const last = (text: string): string => text.split(separator).at(-1)!;
    const exit = { code: whole.code, stdout: last(whole.stdout), stderr: last(whole.stderr) };
    if (!running) return exit.code === 0 || control.signal.aborted ? "" : outputOf(exit);
    if (control.signal.aborted) return outputOf(exit);
    await finish(running.index, performance.now() - running.since, exit);
    return undefined;
  }

  #launch(job: object, signal: AbortSignal, onEvent: (event: WorkerEvent) => void): Promise<Exit> {
    const { scratch, cwd } = this.#context;
    const { php, env } = this.#invocation;
    const file = join(scratch, `job-${randomSuffix()}.json`);
    Deno.writeTextFileSync(file, JSON.stringify({ ...job, autoloader: this.#autoloader, sample: this.#sample }));
    return launchWithEvents({ command: [...php, this.#hook, file], cwd, env, signal }, scratch, onEvent)
      .finally(() => remove(file));
  }
}

/** Gives a test its result. `exit` is there if the test ended its worker. */
async function report(
  { tests, claims, control }: Share,
  index: number,
  durationMs: number,
  exit?: Exit,
): Promise<void> {
  const found = await casesIn(join(claims, String(index)));
  const cases = found ?? [];
  const result = { test: tests[index]!, durationMs, cases };
  if (!exit || isOnlyFiltered(exit)) {
    control.finished({ ...result, outcome: outcomeOf(true, cases), output: "" });
  } else if (exit.code !== 0 || cases.some(isFailure)) {
    control.finished({ ...result, outcome: "fail", output: failureOutput(exit) });
  } else {
    const reason = found && "PHPUnit wrote no coverage.";
    control.finished({ ...result, outcome: "error", output: unfinishedOutput(exit, reason) });
  }
}
