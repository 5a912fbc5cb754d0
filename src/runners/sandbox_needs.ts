import { join } from "node:path";
import type { TestSettings } from "../config/config.ts";
import type { Batch } from "../execution/batch.ts";
import { hasImage, restricts } from "../execution/sandbox/grants.ts";
import type { Sandbox, SandboxRequest } from "../execution/sandbox/sandbox.ts";
import { homeFolder } from "../system/paths.ts";
import { platform } from "../system/platform/platform.ts";
import type { RunnerContext, RunnerKind, RunnerPlace } from "./runner.ts";

/** What a runner needs in a sandbox, beyond the project, its scratch folder and its cache. */
export interface SandboxNeeds {
  /** The installed programs that it starts. Without them, `run` cannot be limited. */
  readonly programs?: readonly string[];
  /** Prints where its interpreter really is, since PATH may hold a version manager's script. */
  readonly locate?: readonly string[];
  /** Variables, given the cache. */
  env?(cache: string, hasNetwork: boolean): Record<string, string>;
  /** Folders of this machine that it reads, by the place in the cache where it looks for them. */
  borrowed?(cache: string): Record<string, string>;
  /** The one path outside its folders that a batch writes. */
  output?(batch: Batch): string | undefined;
}

/** What tests see outside the project. */
export type Surroundings = Pick<SandboxRequest, "readable" | "hidden">;

const NODE: SandboxNeeds = { programs: ["env", "node"], locate: ["node", "-p", "process.execPath"] };
/** Coverage is mapped through the code that an earlier process left in DENO_DIR. */
const DENO: SandboxNeeds = { env: (cache) => ({ DENO_DIR: cache }), borrowed: denoDownloads };

/** By the value of `test.runner`. */
const SANDBOX_NEEDS: Readonly<Record<string, SandboxNeeds>> = {
  vitest: NODE,
  jest: NODE,
  mocha: NODE,
  node: NODE,
  pytest: { programs: ["python"], locate: ["python3", "-I", "-c", "import sys; print(sys.executable)"] },
  // PHPUnit starts an isolated case through the shell.
  phpunit: { programs: ["env", "php", "sh"] },
  deno: DENO,
  parity: DENO,
  go: { env: (cache, hasNetwork) => ({ GOCACHE: join(cache, "build"), ...hasNetwork ? {} : { GOPROXY: "off" } }) },
  cargo: { env: (_, hasNetwork) => ({ CARGO_NET_OFFLINE: String(!hasNetwork) }) },
  // The resource of a command's batch is its artifact.
  command: { env: (cache) => ({ GOCACHE: join(cache, "go-build") }), output: (batch) => batch.resource },
};

export function needsOf({ runner = "command" }: TestSettings): SandboxNeeds {
  return SANDBOX_NEEDS[runner] ?? {};
}

/** Opens the sandbox that `test.sandbox` and `test.permissions` ask for. Without folders, nothing comes out of it. */
export async function openRunnerSandbox(
  kind: RunnerKind,
  { root, cwd, settings, signal }: RunnerPlace,
  folders?: Pick<RunnerContext, "scratch" | "cache" | "reports">,
  surroundings: Surroundings = {},
): Promise<Sandbox> {
  const { openSandbox } = await import("../execution/sandbox/sandbox.ts");
  const { permissions = {} } = settings;
  const needs = needsOf(settings);
  const request = {
    root,
    writable: folders ? [folders.scratch, folders.cache] : [],
    ...surroundings,
    borrowed: folders && needs.borrowed?.(folders.cache),
    guarded: folders && [folders.reports],
    settings: settings.sandbox,
    permissions,
    hasDenoFlags: kind.enforcesPermissions,
    programs: needs.programs,
    env: folders && needs.env?.(folders.cache, permissions.net === true),
    signal,
  };
  if (!needs.locate || !restricts(permissions, "run") || hasImage(settings.sandbox)) return await openSandbox(request);
  const unlimited = await openSandbox({ ...request, permissions: { ...permissions, run: true } });
  const { code, stdout } = await unlimited.launch({ command: needs.locate, cwd, signal });
  return await openSandbox({ ...request, programs: [...needs.programs ?? [], ...code === 0 ? [stdout.trim()] : []] });
}

function denoDownloads(cache: string): Record<string, string> {
  const caches = Deno.env.get("XDG_CACHE_HOME") ||
    join(homeFolder() ?? "/", platform.cacheFolder);
  const folder = Deno.env.get("DENO_DIR") || join(caches, "deno");
  return Object.fromEntries(["npm", "remote"].map((name) => [join(cache, name), join(folder, name)]));
}
