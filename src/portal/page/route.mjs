// @ts-check
// All that a view shows is in the fragment, as `#source?path=src/a.ts&line=3`, so every view has a link.
import { useEffect, useState } from "./view.mjs";

/** @typedef {Readonly<Record<string, string | number | undefined>>} Changes */
/** @typedef {{ readonly view: string, readonly params: Readonly<Record<string, string | undefined>> }} Route */

/** @param {string} fragment @returns {Route} */
export function parseRoute(fragment) {
  const [, view, query] = /^#?([^?]*)(.*)$/s.exec(fragment) ?? [];
  return { view: view || "sources", params: Object.fromEntries(new URLSearchParams(query)) };
}

/** @param {string} view @param {Changes} [params] */
export function linkTo(view, params = {}) {
  const given = Object.entries(params).flatMap(([key, value]) => (value ?? "") === "" ? [] : [[key, String(value)]]);
  const query = new URLSearchParams(given).toString().replaceAll("%2F", "/");
  return `#${view}${query && `?${query}`}`;
}

/** A link to the same view, with some parameters changed. @param {Route} route @param {Changes} changes */
export function linkWith({ view, params }, changes) {
  return linkTo(view, { ...params, ...changes });
}

/** Follows a link without adding to the history, as typing and moving through lines should. @param {string} link */
export function replaceRoute(link) {
  history.replaceState(history.state, "", link);
  dispatchEvent(new Event("hashchange"));
}

export function useRoute() {
  const [route, setRoute] = useState(() => parseRoute(location.hash));
  useEffect(() => {
    const follow = () => setRoute(parseRoute(location.hash));
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
