/**
 * Every input has one name. A file's is its path from the project root, a folder listing's ends in a slash, and a
 * variable's starts with `env://`, which no path can.
 */
export const INPUT_KINDS = ["file", "directory", "env", "module"] as const;
export type InputKind = typeof INPUT_KINDS[number];

const VARIABLE = "env://";

export function inputName(kind: InputKind, name: string): string {
  return kind === "env" ? VARIABLE + name : kind === "directory" ? `${name || "."}/` : name;
}

/** The variable that an input stands for, if it is one. */
export function variableOf(name: string): string | undefined {
  return name.startsWith(VARIABLE) ? name.slice(VARIABLE.length) : undefined;
}

export function isFileInput(name: string): boolean {
  return !name.startsWith(VARIABLE) && !name.endsWith("/");
}

/** For messages. */
export function describeInput(name: string): string {
  if (isFileInput(name)) return name;
  return name.startsWith(VARIABLE) ? `the variable ${variableOf(name)}` : `the listing of ${name}`;
}
