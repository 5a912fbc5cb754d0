// @ts-check
// All that the live page asks of its server.
/** @import { Feeds, Problem, Reading } from "../model.ts" */
import { useEffect, useState } from "./view.mjs";

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;

/** @param {string} path @param {Record<string, string>} query */
function addressOf(path, query) {
  const token = new URLSearchParams(location.search).get("token") ?? "";
  return `${location.host}/${path}?${new URLSearchParams({ ...query, token })}`;
}

/** @param {string} path @param {Record<string, string>} query */
async function ask(path, query) {
  const response = await fetch(`http://${addressOf(path, query)}`);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @returns {Promise<Reading>} */
export const askReading = async () => await (await ask("reading", {})).json();

/** @param {string} snapshot @param {string} name */
export const askChunk = (snapshot, name) => ask("chunk", { snapshot, name });

/**
 * Folds the messages of a WebSocket into a value. It reconnects by itself, and a log then resumes from its cursor.
 * @template {keyof Feeds} Name
 * @template Value
 * @param {Name} name
 * @param {Record<string, string>} query
 * @param {(message: Feeds[Name], before: Value | undefined) => Value} fold
 * @returns {{ value?: Value | undefined, problem?: Problem | undefined, isOffline?: boolean }}
 */
export function useFeed(name, query, fold) {
  const [state, setState] = useState({});
  useEffect(() => {
    /** @type {Value | undefined} */
    let value;
    /** @type {WebSocket} */
    let socket;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    let [cursor, retryMs] = ["", FIRST_RETRY_MS];
    const connect = () => {
      socket = new WebSocket(`ws://${addressOf(name, { ...query, cursor })}`);
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        [cursor, retryMs] = [message.cursor ?? cursor, FIRST_RETRY_MS];
        if (!message.problem) value = fold(message, value);
        setState({ value, problem: message.problem });
      };
      socket.onclose = () => {
        setState((last) => ({ ...last, isOffline: true }));
        timer = setTimeout(connect, retryMs);
        retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
      };
    };
    setState({});
    connect();
    return () => {
      clearTimeout(timer);
      socket.onmessage = socket.onclose = null;
      // Closing a socket that is still connecting is an error in the console.
      if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
    };
  }, [name, JSON.stringify(query)]);
  return state;
}
