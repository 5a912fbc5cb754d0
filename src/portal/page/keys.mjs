// @ts-check
import { useLayoutEffect } from "./view.mjs";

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
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
