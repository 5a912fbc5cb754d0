import { join } from "node:path";
import { DENO_PROGRAM, missingDeno } from "../../execution/deno_flags.ts";
import { type Exit, type Launch, launch, NOT_FOUND } from "../../execution/launch.ts";
import { randomSuffix } from "../../system/files.ts";
import type { Place } from "../process_per_file.ts";

/** Where Deno writes for one test file. */
export function pathsOf({ folder }: Place): Record<"profiles" | "lcov" | "audit", string> {
  return { profiles: join(folder, "profiles"), lcov: join(folder, "lcov.info"), audit: join(folder, "audit.jsonl") };
}

export async function denoVersion(
  { cwd, signal }: Pick<Launch, "cwd" | "signal">,
  program: string = DENO_PROGRAM,
): Promise<string> {
  if (program === Deno.execPath()) return Deno.version.deno;
  return (await launch({ command: [program, "-V"], cwd, signal })).stdout.trim().replace("deno ", "");
}

export async function launchDeno(
  args: readonly string[],
  cwd: string,
  place: Place,
  { program = DENO_PROGRAM, ...more }: Pick<Launch, "env" | "outputLimit"> & { readonly program?: string } = {},
): Promise<Exit> {
  // What a test starts must not write into the profiles of a run that Parity itself is part of.
  const env = {
    DENO_COVERAGE_DIR: pathsOf(place).profiles,
    NODE_V8_COVERAGE: "",
    DENO_NO_UPDATE_CHECK: "1",
    DENO_AUDIT_PERMISSIONS: join(place.folder, `unread-${randomSuffix()}.jsonl`),
  };
  const exit = await launch({
    ...more,
    command: [program, ...args],
    cwd,
    env: { ...env, ...more.env },
    signal: place.signal,
  });
  if (exit.code === NOT_FOUND && exit.stderr.trimEnd().endsWith(`${program}: not found`)) throw missingDeno(program);
  return exit;
}
