import { join } from "node:path";
import { quote } from "../coverage/fault.ts";
import { type Exit, type Launch, launch } from "../execution/launch.ts";
import { ParityError } from "../system/errors.ts";
import { randomSuffix } from "../system/files.ts";
import { isMapping } from "../system/json.ts";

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
      if (!failure.signal.aborted) { for (const line of readLines()) onEvent(eventOf(line, path)); }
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

/** A full disk, or a worker that is killed as it writes, tears a line. */
function eventOf<Event>(line: string, path: string): Event {
  try {
    const event = JSON.parse(line);
    if (isMapping(event)) return event as Event;
  } catch { /* Refused below. */ }
  throw new ParityError(`Cannot read ${path}: the runner wrote a line that is no event: ${quote(line)}`, {
    hint: "Check the space on its disk, and run again.",
  });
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
