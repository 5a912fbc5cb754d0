import { join } from "node:path";
import type { FileJob, Place } from "../process_per_file.ts";
import type { RunnerContext } from "../runner.ts";
import traceFile from "./hooks/trace_file.cjs" with { type: "text" };
import { readTrace } from "./hooks/traces.mjs";
import type { SourceLines } from "./hooks/types.ts";
import { type NodeSettings, writeHooks } from "./node_process.ts";
import { Observer } from "./observer.ts";
import { measurementOf } from "./reported_sources.ts";
import { TRACER_HOOKS } from "./tracer_hooks.ts";
import type { Entry } from "./tracer/types.ts";

const HOOK = "javascript/hooks/trace_file.cjs";

/** Tracing for a runner that gives each test file its own Node process. */
export class TracedFiles {
  readonly #context: RunnerContext;
  readonly #observer: Observer;
  readonly #hook: string;

  constructor(context: RunnerContext) {
    this.#context = context;
    this.#observer = new Observer(context);
    this.#hook = join(writeHooks(context.scratch, { ...TRACER_HOOKS, [HOOK]: traceFile }), HOOK);
  }

  tracerAt({ folder }: Place): NonNullable<NodeSettings["tracer"]> {
    return { hook: this.#hook, log: join(folder, "trace") };
  }

  entriesAt(place: Place): Entry[] {
    return readTrace(this.tracerAt(place).log);
  }

  /** Each test's process loads the config and the setup anew, so its own trace has those modules. */
  reportShared(entries: readonly Entry[]): void {
    const settings = entries.filter(([kind]) => kind === "file" || kind === "probe");
    this.#observer.report(undefined, { entries: [["started", ""], ...settings], entered: {} });
  }

  /** Hands over a test's lines, if it has any, and then its observation. */
  report(job: FileJob, sources?: readonly SourceLines[], isInexact = false): void {
    if (sources) this.#context.measured(job.test, measurementOf(sources, this.#context.root));
    const entered: Record<string, number[]> = {};
    for (const source of sources ?? []) entered[source.path] = [...entered[source.path] ?? [], ...source.entered];
    this.#observer.report(job.test, { entries: this.entriesAt(job), entered, isInexact });
  }
}
