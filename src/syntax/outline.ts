import { familyOf } from "./languages/families.ts";
import { languageOf } from "./languages/languages.ts";
import type { Outline } from "./outline_types.ts";

export const OUTLINE_VERSION = 0;

export function hasOutliner(path: string): boolean {
  return languageOf(path) !== undefined;
}

export function isCode(path: string): boolean {
  return familyOf(path) !== undefined;
}

export function outlineOf(_path: string, _text: string): Promise<Outline> {
  return Promise.resolve({ units: [], isCoarse: false, types: "", variables: [], traits: [], references: {}, isOpen: true });
}
