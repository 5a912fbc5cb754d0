import { posix } from "node:path";
import { shortHash } from "../system/hashes.ts";

/**
 * Every input has one name. A file's is its path from the project root, and a folder listing's ends in a slash. Those of
 * variables and of absent entries start with a scheme, which no path can.
 */
const VARIABLE = "env://";
const ENTRY = "entry://";

/** What a test can read or load. */
export type InputKind = "file" | "directory" | "env" | "module";

export function inputName(kind: InputKind, name: string): string {
  return kind === "env" ? VARIABLE + name : kind === "directory" ? `${name || "."}/` : name;
}

/** Stands for an entry that a folder lacks. Code often asks whether a secret is a path, so the name is not kept. */
export function entryInput(folder: string, entry: string): string {
  return `${ENTRY}${folder}/${shortHash(entry.normalize().toLowerCase()).slice(0, 8)}`;
}

/** The variable that an input stands for, if it is one. */
export function variableOf(name: string): string | undefined {
  return name.startsWith(VARIABLE) ? name.slice(VARIABLE.length) : undefined;
}

/** The folder that lacked an entry, if the input is one. */
export function folderOfEntry(name: string): string | undefined {
  return name.startsWith(ENTRY) ? posix.dirname(name.slice(ENTRY.length)) : undefined;
}

export function isFileInput(name: string): boolean {
  return !name.includes("://") && !name.endsWith("/");
}

/** For messages. The digest of an entry that is there is its path. */
export function describeInput(name: string, digest: string): string {
  if (isFileInput(name)) return name;
  if (name.startsWith(ENTRY)) return digest.length > 1 ? digest : `a path in ${folderOfEntry(name)}/`;
  return name.startsWith(VARIABLE) ? `the variable ${variableOf(name)}` : `the listing of ${name}`;
}
