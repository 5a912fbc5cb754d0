import { resolve } from "node:path";
import { exists } from "../system/files.ts";

/** The shell completes paths from the working directory, while reports spell them from the project root. Both work. */
export function located(path: string): string {
  return exists(path) ? resolve(path) : path;
}
