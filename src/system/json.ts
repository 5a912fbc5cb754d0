import { ParityError } from "./errors.ts";
import { readBoundedText } from "./files.ts";

const MAX_JSON_MIB = 256;

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads a JSON document that Parity wrote. Anything but an object reads as one with no keys. */
export function readJsonObject(path: string, hint: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(readBoundedText(path, MAX_JSON_MIB));
    return isMapping(value) ? value : {};
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    throw new ParityError(`Cannot read ${path}: ${cause.message}`, { hint, cause });
  }
}
