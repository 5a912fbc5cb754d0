import { join } from "node:path";
import { countLines, type Lines, linesOf, union } from "../coverage/lines.ts";
import type { FileLines, Measurement } from "../coverage/model.ts";
import type { BatchControl } from "../execution/batch.ts";
import { type Exit, type Launch, launch } from "../execution/launch.ts";
import type { TestResult } from "../execution/results.ts";
import { randomSuffix } from "../system/files.ts";
import { projectPath } from "../system/paths.ts";
import type { Observation } from "./observation.ts";
import type { RunnerContext } from "./runner.ts";

const POLL_MS = 10;

/** Launches a process whose hook appends JSON lines to the file named by `PARITY_EVENTS`, and hands on each line. */
export async function launchWithEvents<Event>(
  options: Launch,
  scratch: string,
  onEvent: (event: Event) => void,
): Promise<Exit> {
  // A file, unlike a pipe, reaches every worker and fork, and tests cannot print into it by accident.
  const path = join(scratch, `events-${randomSuffix()}.jsonl`);
  using file = Deno.openSync(path, { read: true, write: true, createNew: true });
  const readLines = lineReader(file);
  const failure = new AbortController();
  const poll = (): void => {
    try {
      if (!failure.signal.aborted) { for (const line of readLines()) onEvent(JSON.parse(line)); }
    } catch (error) {
      failure.abort(error);
    }
  };
  const timer = setInterval(poll, POLL_MS);
  const env = { ...options.env, PARITY_EVENTS: path };
  const signal = AbortSignal.any([options.signal, failure.signal]);
  const exit = await launch({ ...options, env, signal }).finally(() => clearInterval(timer));
  poll();
  failure.signal.throwIfAborted();
  return exit;
}

/** Gives the whole lines that were appended since the last call. */
function lineReader(file: Deno.FsFile): () => Generator<string> {
  const buffer = new Uint8Array(256 * 1024);
  const decoder = new TextDecoder();
  let unfinished = "";
  return function* () {
    for (let length; (length = file.readSync(buffer));) {
      const lines = decoder.decode(buffer.subarray(0, length), { stream: true }).split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop()!;
      yield* lines;
    }
  };
}

/** What every hook can say. Paths are absolute, or relative to the project root. */
export type HookEvent =
  | { readonly type: "start"; readonly test: string }
  | ({ readonly type: "result" } & TestResult)
  /** A source's executable lines: sent before the first `covered` that names it, and again if they change. */
  | { readonly type: "source"; readonly path: string; readonly executable: readonly number[] }
  | { readonly type: "covered"; readonly test: string; readonly files: Readonly<Record<string, readonly number[]>> }
  | ({ readonly type: "observed"; readonly test?: string } & Observation)
  | { readonly type: "notice"; readonly message: string };

/** Turns hooks' events into calls on the queue and the report set. One serves all batches of a run. */
export class HookListener {
  readonly #context: RunnerContext;
  readonly #latest = new Map<string, { source: string; executable: Lines }>();
  readonly #sources = new Map<string, FileLines>();

  constructor(context: RunnerContext) {
    this.#context = context;
  }

  /** Every source that a hook described, whether or not a test loaded it. */
  get sources(): Measurement {
    return this.#sources;
  }

  handle(event: HookEvent, control?: BatchControl): void {
    const context = this.#context;
    const testOf = (path: string): string => projectPath(context.root, path) ?? path;
    if (event.type === "start") control?.started(testOf(event.test));
    else if (event.type === "notice") context.notice(event.message);
    else if (event.type === "source") this.#describe(event.path, linesOf(event.executable));
    else if (event.type === "covered") context.measured(testOf(event.test), this.#measurement(event.files));
    else if (event.type === "observed") context.observed(event.test && testOf(event.test), event);
    else {
      const { test, outcome, durationMs, cases, output } = event;
      control?.finished({ test: testOf(test), outcome, durationMs, cases, output });
    }
  }

  #describe(path: string, executable: Lines): void {
    const source = projectPath(this.#context.root, path);
    if (source === undefined) return;
    this.#latest.set(path, { source, executable });
    const all = union(this.#sources.get(source)?.executable ?? [], executable);
    this.#sources.set(source, { executableCount: countLines(all), executable: all, covered: [] });
  }

  #measurement(files: Readonly<Record<string, readonly number[]>>): Measurement {
    return new Map(
      Object.entries(files).flatMap(([path, lines]) => {
        const known = this.#latest.get(path);
        if (!known) return [];
        const covered = linesOf(lines);
        const executable = union(known.executable, covered);
        return [[known.source, { executableCount: countLines(executable), executable, covered }]];
      }),
    );
  }
}
