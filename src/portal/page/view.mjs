// @ts-check
// The view library, and the few shorthands that every component uses.
/** @typedef {import("npm:preact@11.3.0").ComponentChildren} Children */
import { createElement, Fragment } from "npm:preact@11.3.0";

export { Fragment, render } from "npm:preact@11.3.0";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "npm:preact@11.3.0/hooks";

/** Characters that draw nothing or reorder their neighbours, and so could make text look like other text. */
// deno-lint-ignore no-control-regex
const HIDDEN = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** @param {string} text */
export function visible(text) {
  return text.replace(HIDDEN, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Makes an element. All text passes through here, so none can hide or reorder anything. */
export const h = /** @type {typeof createElement} */ (
  /** @type {(type: string, props: null, ...children: Children[]) => unknown} */
  ((type, props, ...children) =>
    createElement(type, props, ...children.map((child) => typeof child === "string" ? visible(child) : child)))
);

/** @type {(className: string, ...children: Children[]) => Children} */
export const box = (className, ...children) => h("div", { class: className }, ...children);

/** @type {(className: string, ...children: Children[]) => Children} */
export const span = (className, ...children) => h("span", { class: className }, ...children);

/** @type {(...children: Children[]) => Children} */
export const fragment = (...children) => h(Fragment, null, ...children);
