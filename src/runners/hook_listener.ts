import { type Lines, linesOf, NO_LINES, union } from "../coverage/lines.ts";
import { type FileLines, listedLines, type Measurement, mergeFileLines } from "../coverage/model.ts";
import type { BatchControl } from "../execution/batch.ts";
import type { TestResult } from "../execution/results.ts";
import { projectPath } from "../system/paths.ts";
import type { Observation } from "./observation.ts";
import type { RunnerContext } from "./runner.ts";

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
    this.#sources.set(source, mergeFileLines(this.#sources.get(source), listedLines(executable, NO_LINES)));
  }

  #measurement(files: Readonly<Record<string, readonly number[]>>): Measurement {
    return new Map(
      Object.entries(files).flatMap(([path, lines]) => {
        const known = this.#latest.get(path);
        if (!known) return [];
        const covered = linesOf(lines);
        return [[known.source, listedLines(union(known.executable, covered), covered)]];
      }),
    );
  }
}
