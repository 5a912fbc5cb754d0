// @ts-check
/** @import { Counts } from "../model.ts" */

const NUMBER = new Intl.NumberFormat("en");

/** @param {number} count */
export const number = (count) => NUMBER.format(count);

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Only all is 100%, and only nothing is 0%. @param {number} value */
export const percent = (value) => `${value % 100 === 0 ? value : Math.min(Math.max(value, 0.1), 99.9).toFixed(1)}%`;

/** @param {number} part @param {number} whole */
export const share = (part, whole) => whole === 0 ? 100 : part / whole * 100;

/** @param {number} milliseconds */
export function duration(milliseconds) {
  if (milliseconds < 999.5) return `${Math.round(milliseconds)} ms`;
  return milliseconds < 100_000 ? `${(milliseconds / 1000).toFixed(1)} s` : `${(milliseconds / 60_000).toFixed(1)} min`;
}

/** @param {readonly Counts[]} parts @returns {Counts} */
export function totalOf(parts) {
  /** @param {keyof Counts} key */
  const sum = (key) => parts.reduce((total, part) => total + part[key], 0);
  return { executable: sum("executable"), covered: sum("covered"), matched: sum("matched") };
}

/** In the reader's time zone. @param {number | string} time */
export const moment = (time) => new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
