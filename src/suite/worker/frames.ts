import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export interface Frame {
  /** Relative to the project root, or a remote module's URL. */
  readonly file: string;
  readonly line: number;
}

const FRAME = /^\s+at .*?((?:file|https?):\/\/.*):(\d+):\d+\)?$/gm;
const DEPTH = 200;
const OWN_FOLDER = new URL(".", import.meta.url).href;

/** Whether a line of a stack trace is the worker's or the runtime's. */
export function isOwnFrame(text: string): boolean {
  return /^\s+at /.test(text) && (text.includes(OWN_FOLDER) || /[ (](ext|node):/.test(text));
}

/** Reads stack traces, whose positions Deno has already mapped to the source. */
export class Frames {
  readonly #root: string;
  readonly #files = new Map<string, string>();

  constructor(root: string) {
    this.#root = root;
  }

  /** Innermost first. */
  of(stack: string): Frame[] {
    return [...stack.matchAll(FRAME)].filter(([text]) => !isOwnFrame(text))
      .map(([, url, line]) => ({ file: this.#fileOf(url!), line: Number(line) }));
  }

  /** The calls that led to this function, however deep. */
  above(callee: (...args: never[]) => unknown): Frame[] {
    const { stackTraceLimit } = Error;
    const holder = { stack: "" };
    Error.stackTraceLimit = DEPTH;
    Error.captureStackTrace(holder, callee);
    Error.stackTraceLimit = stackTraceLimit;
    return this.of(holder.stack);
  }

  #fileOf(url: string): string {
    if (!this.#files.has(url)) {
      this.#files.set(
        url,
        url.startsWith("file:") ? relative(this.#root, fileURLToPath(url)).replaceAll(sep, "/") : url,
      );
    }
    return this.#files.get(url)!;
  }
}
