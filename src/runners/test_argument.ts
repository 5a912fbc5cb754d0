import { join } from "node:path";
import { relativePath } from "../system/paths.ts";
import type { RunnerContext } from "./runner.ts";

/** A test's path as an argument: relative to the folder that the runner starts in, and never read as an option. */
export function testArgument({ root, cwd }: Pick<RunnerContext, "root" | "cwd">, test: string): string {
  return relativePath(cwd, join(root, test)).replace(/^-/, "./-");
}
