import { messageOf, ParityError } from "../system/errors.ts";
import { statePaths } from "../system/state.ts";
import { readLog } from "./log_reader.ts";
import type { Feeds, LogPiece, Problem } from "./model.ts";
import { shownTask, shownTasks, taskLogPath } from "./task_reader.ts";

const POLL_MS = 250;
/** A reader that falls this far behind is sent nothing until it catches up. */
const MAX_BUFFERED_BYTES = 2 ** 20;

/** Gives what there is to say now. */
type Feed<Message> = () => Message;

/** What a WebSocket can follow, by the path that it asks for. */
const FEEDS: { readonly [Name in keyof Feeds]: (root: string, query: URLSearchParams) => Feed<Feeds[Name]> } = {
  run: (root, query) => logFeed(() => statePaths(root).liveLog, query),
  tasks: (root) => () => ({ tasks: shownTasks(root) }),
  task: (root, query) => () => ({ task: shownTask(root, query.get("id") ?? "") }),
  log: (root, query) => logFeed(() => taskLogPath(root, query), query),
};

export function feedOf(name: string, root: string, query: URLSearchParams): Feed<unknown> | undefined {
  return Object.hasOwn(FEEDS, name) ? FEEDS[name as keyof Feeds](root, query) : undefined;
}

function logFeed(pathOf: () => string, query: URLSearchParams): Feed<LogPiece> {
  let cursor = query.get("cursor") ?? "";
  return () => {
    const piece = readLog(pathOf(), cursor);
    cursor = piece.cursor;
    return piece;
  };
}

/** Sends each message that differs from the last, until the socket closes or the signal says to. It reads nothing. */
export function follow(socket: WebSocket, feed: Feed<unknown>, signal: AbortSignal): void {
  let last: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const poll = (): void => {
    if (socket.readyState !== WebSocket.OPEN) return;
    const message = socket.bufferedAmount > MAX_BUFFERED_BYTES ? last : JSON.stringify(orProblem(feed));
    if (message !== last) socket.send(message!);
    timer = setTimeout(poll, message === last ? POLL_MS : POLL_MS / 10);
    last = message;
  };
  const close = (): void => {
    clearTimeout(timer);
    signal.removeEventListener("abort", close);
    socket.close();
  };
  socket.addEventListener("open", poll);
  socket.addEventListener("close", close);
  signal.addEventListener("abort", close);
}

function orProblem(feed: Feed<unknown>): unknown {
  try {
    return feed();
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

export function problemOf(error: unknown): Problem {
  return { message: messageOf(error), hint: error instanceof ParityError ? error.hint : undefined };
}
