// Checks on single values, shared so that every format takes and refuses the same ones.
import { isMapping } from "../system/json.ts";
import { Fault, quote } from "./fault.ts";
import { LIMITS } from "./limits.ts";
import { detach } from "./text_stream.ts";

export type JsonObject = Readonly<Record<string, unknown>>;

function numberOf(value: unknown): number {
  if (typeof value === "number") return value;
  return typeof value === "string" && value !== "" ? Number(value) : NaN;
}

/** A line number. Tools put generated code on line 0 or below, which callers drop. */
export function lineNumber(value: unknown): number {
  const line = numberOf(value);
  if (!Number.isInteger(line)) throw new Fault(`${quote(value)} is not a line number`);
  if (line > LIMITS.lineNumber) throw new Fault(`line number ${line} is above the limit of ${LIMITS.lineNumber}`);
  return line;
}

/** Whether an execution count is above zero. Istanbul writes an unknown count as `NaN` or `null`. */
export function hasRun(value: unknown): boolean {
  const count = numberOf(value ?? 0);
  if (Number.isNaN(count) && value !== "NaN") throw new Fault(`${quote(value)} is not an execution count`);
  return count > 0;
}

export function lineCount(value: unknown): number {
  const count = numberOf(value);
  if (Number.isInteger(count) && count >= 0 && count <= LIMITS.lineNumber) return count;
  throw new Fault(`${quote(value)} is not a number of lines from 0 to ${LIMITS.lineNumber}`);
}

export function optionalPercent(value: unknown): number | undefined {
  if (value === undefined || value === null) return undefined;
  const percent = numberOf(value);
  if (percent >= 0 && percent <= 100) return percent;
  throw new Fault(`${quote(value)} is not a percentage from 0 to 100`);
}

export function pathText(value: unknown): string {
  if (typeof value !== "string") throw new Fault("an entry has no path");
  if (value.length > LIMITS.pathLength) {
    throw new Fault(`the path ${quote(value)} is longer than the limit of ${LIMITS.pathLength} characters`);
  }
  return detach(value);
}

export function objectOf(value: unknown, what: string): JsonObject {
  if (!isMapping(value)) throw new Fault(`${what} must be an object`);
  return value;
}

export function listOf(value: unknown, what: string): readonly unknown[] {
  if (!Array.isArray(value)) throw new Fault(`${what} must be a list`);
  return value;
}

export function testName(value: unknown): string {
  if (typeof value !== "string" && typeof value !== "number") throw new Fault(`${quote(value)} is not a test name`);
  return String(value);
}
