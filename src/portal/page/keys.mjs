// @ts-check
import { useLayoutEffect } from "./view.mjs";

/** A key may change the address, and Chromium ignores all but 200 changes in 10 seconds. So a held key is slowed. */
const REPEAT_MS = 55;
let actedAt = 0;

/**
 * Binds single keys, except while someone types.
 * @param {Readonly<Record<string, () => void>>} actions By key.
 * @param {string} [within] A selector that the focus must match.
 */
export function useKeys(actions, within = ":not(input)") {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const listener = (event) => {
      const action = actions[event.key];
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
      if (!action || !isPlain || !(event.target instanceof Element) || !event.target.matches(within)) return;
      event.preventDefault();
      if (event.repeat && event.timeStamp - actedAt < REPEAT_MS) return;
      actedAt = event.timeStamp;
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
