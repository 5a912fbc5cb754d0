import { unlessMissing } from "../../system/errors.ts";
import { readText } from "../../system/files.ts";

const FIRST_MARK = /^.*"PARITY started .*$/m;

/** Deno empties its audit log as it starts, so each worker of a test file needs one of its own. */
export class AuditLogs {
  readonly #joined: string;
  readonly #paths: string[] = [];

  constructor(joined: string) {
    this.#joined = joined;
  }

  next(): string {
    this.#paths.push(`${this.#joined}.${this.#paths.length}`);
    return this.#paths.at(-1)!;
  }

  /** Writes one log, without what a worker did before the trace began. If any trace is lost, the whole is. */
  join(): void {
    const traces = this.#paths.map((path) => {
      const log = unlessMissing(() => readText(path)) ?? "";
      return FIRST_MARK.test(log) ? log.slice(log.search(FIRST_MARK)) : "";
    });
    Deno.writeTextFileSync(this.#joined, traces.includes("") ? "" : traces.join(""));
  }
}
