import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, ParityError } from "../../system/errors.ts";
import { isFile } from "../../system/files.ts";
import { UsageError } from "../usage_error.ts";
import { JsonReporter, JunitReporter } from "./documents.ts";
import { CompositeReporter, NullReporter } from "./plumbing.ts";
import type { Reporter, ReportStream } from "./reporter.ts";
import { ColoredDotsReporter, DocumentationReporter, DotsReporter, ParallelSummaryReporter } from "./text.ts";

const REPORTERS: Readonly<Record<string, new (stream: ReportStream) => Reporter>> = {
  colored: ColoredDotsReporter,
  colored_dots: ColoredDotsReporter,
  dots: DotsReporter,
  documentation: DocumentationReporter,
  doc: DocumentationReporter,
  parallel_summary: ParallelSummaryReporter,
  json: JsonReporter,
  junit: JunitReporter,
  null: NullReporter,
  none: NullReporter,
  silent: NullReporter,
};
const METHODS = ["onRunStart", "onTestComplete", "onRunFinish", "onParallelComplete"] as const;

/**
 * Makes the reporter that `--reporter` values name: `NAME`, `NAME=FILE` or `file.ts:Class`. Several give a composite.
 * A custom reporter is trusted code, which runs in this process.
 */
export async function buildReporter(values: string | readonly string[], stream: ReportStream): Promise<Reporter> {
  const reporters: Reporter[] = [];
  for (const value of [values].flat()) reporters.push(builtIn(value, stream) ?? await custom(value));
  return reporters.length === 1 ? reporters[0]! : new CompositeReporter(...reporters);
}

function builtIn(value: string, stream: ReportStream): Reporter | undefined {
  const [, spelled = "", file] = /^(\w+)(?:=(.+))?$/s.exec(value) ?? [];
  const name = spelled.toLowerCase();
  if (!Object.hasOwn(REPORTERS, name)) return undefined;
  return new REPORTERS[name]!(file === undefined ? stream : fileStream(resolve(file)));
}

/** Emptied at once, so that a run that breaks off leaves no earlier run's report. */
function fileStream(path: string): ReportStream {
  Deno.mkdirSync(dirname(path), { recursive: true });
  Deno.writeTextFileSync(path, "");
  return { write: (text) => Deno.writeTextFileSync(path, text, { append: true }) };
}

async function custom(value: string): Promise<Reporter> {
  const [, file, name] = /^(.+):([\w$]+)$/s.exec(value) ?? [];
  if (!file || !name) {
    const hint = `Use one of ${Object.keys(REPORTERS).join(", ")}, or file.ts:Class.`;
    throw new UsageError(`Unknown reporter "${value}"`, { hint });
  }
  if (!isFile(file)) throw new UsageError(`Cannot load reporter "${value}": there is no file at ${resolve(file)}`);
  const fault = (cause: unknown): ParityError =>
    new ParityError(`Reporter "${value}" failed: ${messageOf(cause)}`, { cause });
  const guarded = <T>(work: () => T): T => {
    try {
      return work();
    } catch (cause) {
      throw fault(cause);
    }
  };

  const module = await import(pathToFileURL(file).href).catch((cause) => Promise.reject(fault(cause)));
  const reporter = guarded(() => typeof module[name] === "function" ? new module[name]() : {});
  const methods = METHODS.filter((method) => typeof reporter[method] === "function");
  if (methods.length === 0) {
    const hint = `Export a class ${name} with any of ${METHODS.join(", ")}.`;
    throw new UsageError(`Cannot load reporter "${value}": ${file} exports no such reporter`, { hint });
  }
  return Object.fromEntries(
    methods.map((method) => [method, (event: object) => guarded(() => reporter[method](event))]),
  );
}
