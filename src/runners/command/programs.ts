import { basename } from "node:path";
import { statusOf } from "../../system/files.ts";
import { findProgram } from "../../system/programs.ts";
import type { Environment, RunnerPlace } from "../runner.ts";

const FIRST_WORDS = /(?:^|[;&|(\n])\s*(?:\w+=\S*\s+)*['"]?([\w./\\+-]+)/g;

/**
 * The programs that a command starts and their interpreters, each with its size. A new version has another size, which
 * tells it without starting a program whose options are unknown.
 */
export function programsOf({ cwd, settings: { command = "" } }: RunnerPlace): Environment {
  const sizes: Record<string, string> = {};
  const words = new Set([...command.matchAll(FIRST_WORDS)].map(([, word]) => word!));
  for (const word of words) {
    const path = findProgram(word, { cwd });
    if (path === undefined || !statusOf(path)?.isFile) continue;
    const interpreter = interpreterOf(path);
    // A script's size may depend on where it is installed.
    if (interpreter) words.add(interpreter);
    else sizes[basename(word)] = String(Deno.statSync(path).size);
  }
  return sizes;
}

function interpreterOf(path: string): string | undefined {
  using file = Deno.openSync(path);
  const start = new Uint8Array(256);
  const text = new TextDecoder().decode(start.subarray(0, file.readSync(start) ?? 0));
  return /^#!\s*(?:\S*\/env\s+(?:-S\s+)?)?(\S+)/.exec(text)?.[1];
}
