import type { Permissions, SandboxSettings } from "../../config/config.ts";
import { ParityError } from "../../system/errors.ts";
import { platform } from "../../system/platform/platform.ts";
import { findProgram } from "../../system/programs.ts";
import { timeLimit } from "../../system/time_limit.ts";
import { outputOf } from "../launch.ts";
import type { Backend, Policy } from "./backend.ts";
import { openBubblewrap } from "./bubblewrap.ts";
import { confine, type Sandbox } from "./confinement.ts";
import { openContainers } from "./container.ts";
import { Engine } from "./engine.ts";
import { grantedVariables, grantProblem, hasImage, itemsOf, restricts, settingsProblem } from "./grants.ts";
import { emptiedIn, type HiddenFolder, withHidden } from "./hidden.ts";
import { realHome } from "./host.ts";
import { accessTo, arranged } from "./mounts.ts";
import { onlyPrograms } from "./programs.ts";
import { credentialFiles, privatePaths } from "./secrets.ts";
import { type Places, viewOf } from "./view.ts";

const PROBE_SECONDS = 60;
/** The default limits grow with the machine, as the number of a framework's workers does. */
const PER_CPU = { memoryMb: 1024, processes: 256 };

export type { Sandbox };

export interface SandboxRequest extends Places {
  /** The default is `auto`. */
  readonly settings?: SandboxSettings | undefined;
  /** The default grants nothing. */
  readonly permissions?: Permissions | undefined;
  /** Whether the caller also hands the permissions to Deno, which enforces those that a sandbox cannot. */
  readonly hasDenoFlags?: boolean | undefined;
  /** The programs that the caller itself needs. Without them, a limit on `run` is refused. */
  readonly programs?: readonly string[] | undefined;
  /** A folder outside `root` of which the tests see only a stand-in. */
  readonly hidden?: HiddenFolder | undefined;
  /** Variables for every process. */
  readonly env?: Readonly<Record<string, string>> | undefined;
  readonly signal: AbortSignal;
}

/** Opens a sandbox and tries it. A back end that does not work, or a grant that it cannot enforce, is a `ParityError`. */
export async function openSandbox(request: SandboxRequest): Promise<Sandbox> {
  const { root, permissions = {}, hasDenoFlags, programs } = request;
  if (!platform.isUnix) {
    throw new ParityError(`Cannot sandbox the tests: there is no sandbox on ${platform.name}`, {
      hint:
        "Run Parity in WSL, or remove test.sandbox. Without a sandbox, only the deno and parity runners take test.permissions.",
    });
  }
  const problem = grantProblem(permissions, { hasDenoFlags, knowsPrograms: programs !== undefined });
  if (problem) throw new ParityError(problem);
  const policy = policyOf(request);
  const { backend, isLocal } = await chooseBackend(request, policy);
  const view = viewOf(request, permissions);
  const shown = arranged(withHidden([
    ...isLocal ? view.interpreters : [],
    ...backend.mounts,
    ...view.mounts,
    ...policy.programs ? onlyPrograms(policy.programs, root) : [],
  ], request.hidden));
  const folders = shown.filter(({ kind }) => kind === "read" || kind === "write").map(({ path }) => path);
  const hidden = [
    ...view.hidden,
    ...credentialFiles(folders.filter((path) => !request.writable.includes(path))),
    ...isLocal ? privatePaths("/etc") : [],
    // A home folder may lie inside the project.
    realHome(),
  ].filter((path) => accessTo(path, shown) && !view.named.includes(path));
  if (request.hidden) hidden.push(...emptiedIn(request.hidden));
  const env = grantedVariables(permissions, { LANG: "C.UTF-8", TMPDIR: "/tmp", ...backend.env, ...request.env });
  const sandbox = confine(backend, { shown, hidden: [...new Set(hidden)], env, exchange: request.writable });
  await probe(sandbox, request);
  return sandbox;
}

function policyOf({ settings, permissions = {}, hasDenoFlags, programs = [] }: SandboxRequest): Policy {
  const cpus = Math.max(2, navigator.hardwareConcurrency);
  const limitsPrograms = !hasDenoFlags && restricts(permissions, "run");
  return {
    limits: {
      memoryMb: settings?.memory_mb ?? PER_CPU.memoryMb * cpus,
      processes: settings?.processes ?? PER_CPU.processes * cpus,
      cpus: settings?.cpus,
    },
    hasNetwork: permissions.net === true || itemsOf(permissions, "net").length > 0,
    programs: limitsPrograms ? [...programs, ...itemsOf(permissions, "run")] : undefined,
  };
}

async function chooseBackend(request: SandboxRequest, policy: Policy): Promise<{ backend: Backend; isLocal: boolean }> {
  const { settings = { backend: "auto" }, root, signal } = request;
  const problem = settingsProblem(settings);
  if (problem) throw new ParityError(problem);
  if (!hasImage(settings)) return { backend: openBubblewrap(policy), isLocal: true };
  const isPodman = settings.backend === "auto"
    ? !findProgram("docker") && findProgram("podman")
    : settings.backend === "podman";
  const engine = new Engine(isPodman ? "podman" : "docker", signal);
  return { backend: await openContainers(engine, policy, () => engine.image(settings, root)), isLocal: false };
}

async function probe(sandbox: Sandbox, { root, signal }: SandboxRequest): Promise<void> {
  using limit = timeLimit(PROBE_SECONDS, signal);
  const exit = await sandbox.launch({ command: [], cwd: root, signal: limit.signal });
  signal.throwIfAborted();
  if (exit.code === 0) return;
  const cause = limit.signal.aborted ? `it did not start in ${PROBE_SECONDS} seconds` : outputOf(exit);
  throw new ParityError(`Cannot sandbox the tests: ${cause}`, { hint: "Check test.sandbox. An image needs /bin/sh." });
}
