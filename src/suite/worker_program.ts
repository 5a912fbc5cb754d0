import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Permissions } from "../config/config.ts";
import { DENO_PROGRAM, permissionFlags } from "../execution/deno_flags.ts";
import type { Channel } from "./channel.ts";
import { widened } from "./grants.ts";
import type { Setup } from "./worker/protocol.ts";
import { WORKER_MODULES } from "./worker_modules.ts";

/** Deno's default for `--allow-import`, which a list replaces. */
const IMPORT_HOSTS = [
  ...["deno.land", "jsr.io", "esm.sh", "raw.esm.sh", "cdn.jsdelivr.net"],
  ...["raw.githubusercontent.com", "gist.githubusercontent.com"],
].map((host) => `${host}:443`);

/** Where and how workers run. */
export interface WorkerPlace {
  /** The real, absolute project root. */
  readonly root: string;
  /** The absolute folder to run in, from which Deno finds deno.json. */
  readonly cwd: string;
  /** An absolute folder that the workers can write, and that the caller removes. */
  readonly scratch: string;
  readonly permissions: Permissions;
  /** For the loading of a file, and for a case that sets no limit. */
  readonly timeoutSeconds: number;
  /** The id that every worker goes by, where the whole run is one job of another queue. */
  readonly workerId?: number;
  /** The absolute path of a module to load just before a test file. */
  readonly preload?: string;
  /** Gives variables for one more process. */
  nextEnv?(): Readonly<Record<string, string>>;
  readonly signal: AbortSignal;
}

/** What sets one worker process apart. */
export interface WorkerOrder {
  readonly workerId: number;
  /** The test files that it can load. */
  readonly files: readonly string[];
  /** In place of the configured ones. */
  readonly permissions: Permissions | undefined;
}

/** Writes a worker's code into its own folder, and gives the command that runs it when `entry.js` is its input. */
export function writeWorker(
  folder: string,
  channel: Pick<Channel, "address" | "grants">,
  place: WorkerPlace,
  order: WorkerOrder,
): string[] {
  const { root, cwd } = place;
  const { workerId, permissions = place.permissions } = order;
  const variables = permissions.env === true || (permissions.env || []).filter((name) => !name.endsWith("*"));
  const setup: Setup = { root, address: channel.address, workerId, variables };
  const literalOf = (...parts: string[]): string => JSON.stringify(pathToFileURL(join(...parts)).href);
  const preload = place.preload ? `await import(${literalOf(place.preload)}), ` : "";
  const entry = [
    `import { serve } from ${literalOf(folder, "serve.ts")};`,
    "const { exit } = Deno;",
    `serve(${JSON.stringify(setup)}, {`,
    ...order.files.map((file) =>
      `[${JSON.stringify(file)}]: async () => (${preload}import(${literalOf(root, file)})),`
    ),
    "}).then(() => exit(0));",
    // Profiles and stack traces would otherwise place it in the project.
    `//# sourceURL=${pathToFileURL(join(folder, "entry.js"))}`,
  ];
  for (const [name, text] of Object.entries({ ...WORKER_MODULES, "entry.js": entry.join("\n") })) {
    Deno.writeTextFileSync(join(folder, name), text);
  }

  const own = { ...channel.grants, env: "PARITY_WORKER_ID" };
  const grants = permissionFlags({ root, cwd, settings: { permissions: widened(permissions, own) } });
  // A program on standard input takes its deno.json from the working folder, and not from the scratch folder.
  return [DENO_PROGRAM, "run", "--quiet", ...grants, importFlag(place), "--ext=js", "-"];
}

/** Test files may import from the host that Parity came from, and from those that they may reach anyway. */
function importFlag({ permissions: { net } }: WorkerPlace): string {
  if (net === true) return "--allow-import";
  const hosts = [...IMPORT_HOSTS, new URL(import.meta.url).host, ...net || []];
  return `--allow-import=${hosts.filter((host) => host && !host.startsWith("unix:"))}`;
}
