import { ParityError } from "../../system/errors.ts";
import { DENO_PROGRAM } from "../deno_flags.ts";
import { type Exit, type Launch, launchUnconfined, shellQuote } from "../launch.ts";
import type { Backend, Limits, Policy } from "./backend.ts";
import { type Cell, START_SCRIPT } from "./cell.ts";
import type { Engine, EngineFacts } from "./engine.ts";
import { arranged, type Mount } from "./mounts.ts";

/** Engines hand these to every container, and a proxy's address may hold a password. */
const PROXIES = ["http", "https", "ftp", "all", "no"].flatMap((
  kind,
) => [`${kind}_proxy`, `${kind.toUpperCase()}_PROXY`]);
/** The exit code of an engine that failed by itself. */
const ENGINE_FAILED = 125;
const LOST_ENGINE = /cannot connect to|failed to connect to|error during connect|error waiting for container/i;

/** A container for each launch. `findImage` is called once the engine is known to be fit. */
export async function openContainers(
  engine: Engine,
  policy: Policy,
  findImage: () => Promise<string>,
): Promise<Backend> {
  if (policy.programs) {
    throw new ParityError(`test.permissions.run cannot be enforced by ${engine.name}`, {
      hint: "Remove the key: the image decides which programs there are.",
    });
  }
  const facts = await engine.facts();
  const needed = ["memory_mb", "processes", ...policy.limits.cpus === undefined ? [] : ["cpus" as const]] as const;
  const lacking = needed.find((key) => !facts.limits[key]);
  if (lacking) {
    throw new ParityError(`test.sandbox.${lacking} cannot be enforced by this ${engine.name}`, {
      hint: "A rootless engine needs cgroup v2, with the memory, pids and cpu controllers delegated to the user.",
    });
  }
  const image = await findImage();
  const options = [...isolation(policy, facts), ...identity(facts)];

  const run = async (launch: Launch, given: readonly Mount[], cell: Cell): Promise<Exit> => {
    // Ending the client would leave the container running.
    const removal = ["rm", "--force", ...facts.isPodman ? ["--time=0"] : [], cell.name];
    cell.guard([engine.program, ...removal].map(shellQuote).join(" "));
    const mounts = arranged([...given, startScript(launch, cell)]);
    const command = [
      ...[engine.program, "run", `--name=${cell.name}`, ...options, `--workdir=${launch.cwd}`],
      ...mounts.flatMap((mount) => mountOptions(mount, facts, policy.limits, cell)),
      ...["--entrypoint=/bin/sh", image, START_SCRIPT],
    ];
    const exit = await launchUnconfined({ ...launch, command, env: {} });
    // A dead engine is no verdict on a test.
    const isSuspect = exit.code === ENGINE_FAILED || exit.code !== 0 && LOST_ENGINE.test(exit.stderr);
    if (isSuspect && !launch.signal.aborted) await engine.facts();
    return exit;
  };
  return { mounts: [{ kind: "temporary", path: "/tmp" }], env: { HOME: "/tmp" }, run };
}

function isolation({ hasNetwork, limits }: Policy, facts: EngineFacts): string[] {
  const cpus = Math.min(limits.cpus ?? Math.max(2, navigator.hardwareConcurrency), facts.cpus);
  return [
    ...["--rm", "--init", "--pull=never", "--log-driver=none", "--read-only", ...hasNetwork ? [] : ["--network=none"]],
    // With labels, SELinux would refuse the mounts, or have the project's files relabelled.
    ...["--cap-drop=ALL", "--security-opt=no-new-privileges", "--security-opt=label=disable"],
    ...[`--memory=${limits.memoryMb}m`, `--memory-swap=${limits.memoryMb}m`, `--pids-limit=${limits.processes}`],
    ...facts.limits.cpus ? [`--cpus=${cpus}`] : [],
  ];
}

/** Runs as whoever is Parity's user outside, so that each can use the other's files. */
function identity({ isPodman, isRootless }: EngineFacts): string[] {
  const user = `--user=${Deno.uid()}:${Deno.gid()}`;
  if (!isRootless) return [user];
  return isPodman ? ["--userns=keep-id", user] : ["--user=0:0"];
}

/** The image's own programs stand in for this machine's. */
function startScript({ command, env: { PATH, ...env } = {} }: Launch, cell: Cell): Mount {
  const own = Deno.env.get("PATH") ?? "";
  const added = PATH?.endsWith(own) ? PATH.slice(0, PATH.length - own.length) : PATH && `${PATH}:`;
  const steps = [`unset ${PROXIES.join(" ")}`, `export PATH=${shellQuote(added ?? "")}"$PATH"`];
  return cell.startScript(command.map((word) => word === DENO_PROGRAM ? "deno" : word), env, steps);
}

function mountOptions(mount: Mount, { isPodman }: EngineFacts, { memoryMb }: Limits, cell: Cell): string[] {
  const bind = (source: string, ...more: string[]): string[] => {
    const fields = ["type=bind", `source=${source}`, `target=${mount.path}`, ...more];
    return [
      `--mount=${fields.map((field) => /[",\n]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field).join(",")}`,
    ];
  };
  if (mount.kind === "link") return bind(mount.target, "readonly");
  if (mount.kind === "temporary") {
    // Podman would start it with a copy of what it covers.
    return [`--tmpfs=${mount.path}:rw,exec,mode=1777,size=${memoryMb}m${isPodman ? ",notmpcopyup" : ""}`];
  }
  if (mount.kind === "emptied") return bind(Deno.makeTempDirSync({ dir: cell.folder }), "readonly");
  return bind(mount.source ?? mount.path, ...mount.kind === "read" ? ["readonly"] : []);
}
