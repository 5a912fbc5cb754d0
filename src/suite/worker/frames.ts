import { posix } from "node:path";
import { pathToFileURL } from "node:url";

export interface Frame {
  /** Relative to the project root, or a remote module's URL. */
  readonly file: string;
  readonly line: number;
}

const FRAME = /^\s+at .*?((?:file|https?):\/\/.*):(\d+):\d+\)?$/gm;
const DEPTH = 200;
const OWN_FOLDER = decoded(new URL(".", import.meta.url).href);
const QUERY = /(?<=\.[cm]?[jt]sx?)[?#][^/]*$/;

/** In a stack trace Deno decodes some parts of a URL and not others, so URLs are compared with no escape left. */
function decoded(text: string): string {
  const plain = text.replace(
    /(%[\da-f]{2})+/gi,
    (run) => new TextDecoder().decode(Uint8Array.fromHex(run.replaceAll("%", ""))),
  );
  return plain === text ? text : decoded(plain);
}

/** Whether a line of a stack trace is the worker's or the runtime's. */
export function isOwnFrame(text: string): boolean {
  return /^\s+at /.test(text) && (decoded(text).includes(OWN_FOLDER) || /[ (](ext|node):/.test(text));
}

/** Reads stack traces, whose positions Deno has already mapped to the source. */
export class Frames {
  readonly #root: string;
  readonly #byUrl = new Map<string, string>();
  readonly #files = new Map<string, string>();

  /** `files` are project paths, which are recognized even if a name looks like an escape. */
  constructor(root: string, files: readonly string[] = []) {
    this.#root = decoded(pathToFileURL(root).href);
    for (const file of files) this.#files.set(this.#relative(`${this.#root}/${file}`), file);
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
    if (!url.startsWith("file:")) return url;
    if (!this.#byUrl.has(url)) {
      const file = this.#relative(url.replace(QUERY, ""));
      this.#byUrl.set(url, this.#files.get(file) ?? file);
    }
    return this.#byUrl.get(url)!;
  }

  #relative(url: string): string {
    return posix.relative(`/${this.#root}`, `/${decoded(url)}`);
  }
}
