import { join } from "node:path";
import { ParityError } from "../../system/errors.ts";
import { homeFolder } from "../../system/paths.ts";
import { findProgram } from "../../system/programs.ts";
import { type Exit, type Launch, launchUnconfined } from "../launch.ts";
import type { Backend, Limits, Policy } from "./backend.ts";
import { type Cell, START_SCRIPT } from "./cell.ts";
import { realHome, realPathOf, textOf } from "./host.ts";
import { limitSteps, pidsGroup } from "./kernel_limits.ts";
import { arranged, linksTo, type Mount, shown } from "./mounts.ts";
import { inheritedDescriptors } from "./secrets.ts";
import { toolchains } from "./toolchains.ts";
import { excessOf } from "./usage.ts";

const SYSTEM = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix/store", "/gnu/store", "/snap"],
  ...["/etc/resolv.conf", "/sys/devices/system/cpu", "/var/cache/fontconfig"],
];
const SHELL = "/run/parity/sh";
const WATCH_MS = 50;
/** Bubblewrap's own processes, outside and inside. */
const OWN_PROCESSES = 2;

const BUBBLEWRAP_HINT =
  "Install bubblewrap 0.8 or later (apt install bubblewrap) and allow it user namespaces. Or, for Docker or Podman, set test.sandbox.image.";

/** Linux namespaces around this machine's own programs. */
export function openBubblewrap(policy: Policy): Backend {
  const program = findProgram("bwrap");
  if (!program) throw new ParityError('Cannot sandbox the tests: "bwrap" is not on PATH', { hint: BUBBLEWRAP_HINT });
  if (policy.limits.cpus !== undefined) {
    throw new ParityError("test.sandbox.cpus cannot be enforced by bubblewrap", {
      hint: "Remove the key, or use Docker or Podman.",
    });
  }
  const home = realHome() === "/" ? "/tmp" : homeFolder()!;
  const temporary = ["/tmp", "/var/tmp", "/dev/shm", realPathOf(home)!];
  const tools = toolchains();
  return {
    mounts: [
      ...SYSTEM.flatMap((path) => shown(path)),
      ...tools.mounts,
      ...linksTo(home),
      ...temporary.map((path): Mount => ({ kind: "temporary", path })),
      { kind: "read", path: SHELL, source: Deno.realPathSync("/bin/sh") },
    ],
    env: { ...tools.env, PATH: Deno.env.get("PATH") ?? "", HOME: home },
    run: (launch, mounts, cell) => run(program, policy, launch, mounts, cell),
  };
}

async function run(
  program: string,
  policy: Policy,
  launch: Launch,
  given: readonly Mount[],
  cell: Cell,
): Promise<Exit> {
  const { limits } = policy;
  const group = Deno.uid() === 0 ? pidsGroup(cell.name, limits.processes + OWN_PROCESSES) : undefined;
  cell.guard(group?.remove);
  const mounts = arranged([...given, cell.startScript(launch.command, launch.env ?? {}, limitSteps(limits))]);
  const options = [
    ...["--unshare-all", "--unshare-user", "--disable-userns", ...policy.hasNetwork ? ["--share-net"] : []],
    ...["--die-with-parent", "--new-session", "--cap-drop", "ALL", "--clearenv", "--proc", "/proc", "--dev", "/dev"],
    ...mounts.flatMap((mount) => mountOptions(mount, limits)),
    ...["/", "/dev", ...pathsOf(mounts, "emptied")].flatMap((path) => ["--remount-ro", path]),
    ...["--chdir", launch.cwd, "--json-status-fd", "5"],
  ];
  const [optionsFile, statusFile] = [join(cell.folder, "options"), join(cell.folder, "status")];
  Deno.writeTextFileSync(optionsFile, options.map((option) => `${option}\0`).join(""));
  const closings = inheritedDescriptors().map((descriptor) => `exec ${descriptor}>&-`);
  const start = `exec "$1" --args 4 ${SHELL} ${START_SCRIPT} 4<"$2" 5>"$3"`;
  // Dash fails on a descriptor above 9.
  const shell = closings.length > 0 && findProgram("bash") || "/bin/sh";
  const command = [
    shell,
    "-c",
    [...closings, group?.enter ?? "", start].join("\n"),
    "sh",
    program,
    optionsFile,
    statusFile,
  ];

  let excess: string | undefined;
  const over = new AbortController();
  const watch = setInterval(() => {
    const root = `/proc/${/"child-pid": (\d+)/.exec(textOf(statusFile))?.[1]}/root`;
    // Until the script is there, that root is still this machine's.
    if (excess || !textOf(root + START_SCRIPT)) return;
    excess = excessOf(root, pathsOf(mounts, "temporary"), { ...limits, processes: limits.processes + OWN_PROCESSES });
    if (excess) over.abort();
  }, WATCH_MS);
  const signal = AbortSignal.any([launch.signal, over.signal]);
  const env = { PATH: Deno.env.get("PATH") ?? "" };
  const exit = await launchUnconfined({ ...launch, command, env, signal }, true).finally(() => clearInterval(watch));

  if (excess) return { ...exit, code: 137, stderr: `${exit.stderr}\nThe sandbox was stopped: it used ${excess}.\n` };
  if (!signal.aborted && exit.code < 128 && !textOf(statusFile).includes('"exit-code"')) {
    throw new ParityError(`Cannot sandbox the tests: ${exit.stderr.trim()}`, { hint: BUBBLEWRAP_HINT });
  }
  return exit;
}

function mountOptions(mount: Mount, { memoryMb }: Limits): string[] {
  if (mount.kind === "link") return ["--symlink", mount.target, mount.path];
  if (mount.kind === "emptied") return ["--tmpfs", mount.path];
  if (mount.kind === "temporary") return ["--size", String(memoryMb * 2 ** 20), "--tmpfs", mount.path];
  return [mount.kind === "write" ? "--bind" : "--ro-bind", mount.source ?? mount.path, mount.path];
}

function pathsOf(mounts: readonly Mount[], kind: Mount["kind"]): string[] {
  return mounts.filter((mount) => mount.kind === kind).map(({ path }) => path);
}
