// Sandboxes around a project of the test's own.
import { launch, shellCommand } from "../../../src/execution/launch.ts";
import { inLaunchScope } from "../../../src/execution/launch_scope.ts";
import { openSandbox } from "../../../src/execution/sandbox/sandbox.ts";
import { project } from "../../project.ts";

export const NEVER = new AbortController().signal;

/**
 * Sets variables, or unsets those that are `undefined`, until disposal. Only Parity's modules in this test file see
 * them: test files that run in parallel share the real environment.
 */
export function variables(changes) {
  const { get, toObject } = Deno.env;
  const entries = Object.entries({ ...toObject(), ...changes }).filter(([, value]) => value !== undefined);
  const all = Object.fromEntries(entries);
  Object.assign(Deno.env, { get: (name) => all[name], toObject: () => ({ ...all }) });
  return { [Symbol.dispose]: () => Object.assign(Deno.env, { get, toObject }) };
}

/** A folder with the project in `project/`, and a home folder in `home/` that stands in for the user's. */
export function machine(files = {}, env = () => ({})) {
  const made = project({ "project/src/a.txt": "source", "home/.ssh/id": "SECRET", ...files });
  const changed = variables({ HOME: made.path("home"), PATH: "/usr/bin:/bin", ...env(made) });
  const [root, scratch] = [made.path("project"), made.path("project/.parity/scratch")];
  return {
    ...made,
    root,
    scratch,
    /** Opens a sandbox, and gives a function that runs a shell line in it. */
    async open({ output, ...request } = {}) {
      const opened = await openSandbox({ root, writable: [scratch], signal: NEVER, ...request });
      const sandbox = output ? opened.withOutput(output) : opened;
      return (line, options = {}) =>
        inLaunchScope({ sandbox }, () => launch({ command: shellCommand(line), cwd: root, signal: NEVER, ...options }));
    },
    [Symbol.dispose]() {
      changed[Symbol.dispose]();
      made[Symbol.dispose]();
    },
  };
}

/** A shell line that prints those of the paths that it can create or change. */
export function writableOf(...paths) {
  return `for path in ${paths.join(" ")}; do (echo changed >>"$path") 2>/dev/null && echo "$path"; done; true`;
}

export function linesOf({ stdout }) {
  return stdout.split("\n").filter(Boolean);
}

export function makePipe(path) {
  new Deno.Command("mkfifo", { args: [path] }).outputSync();
}

export const DOCKER = { NCPU: 2, MemoryLimit: true, PidsLimit: true, CpuCfsQuota: true, SecurityOptions: [] };
export const PODMAN = { host: { cpus: 2, cgroupControllers: ["memory", "pids"], security: { rootless: true } } };

/**
 * A stand-in for an engine's command line, which isolates nothing. It logs each call, keeps images as files, and runs
 * the start script that it was asked to mount. A file `VERB.sh` beside it runs first.
 */
const ENGINE = `#!/bin/sh
here=$(dirname "$0")
printf '%s\\n' "$*" >>"$here/calls"
if [ -f "$here/$1.sh" ]; then . "$here/$1.sh"; fi
case $1 in
  info) cat "$here/info" ;;
  image) [ -f "$here/has-image" ] ;;
  pull | build) : >"$here/has-image"; echo sha256:built ;;
  run) for word; do
    case $word in *start.sh,readonly) script=\${word#*source=} ;; --workdir=*) cd "\${word#*=}" ;; esac
  done; exec /bin/sh "\${script%%,*}" ;;
esac
`;

/** A machine whose PATH holds only the stand-in, so that no real engine is ever reached. */
export function engineMachine(name, info, files = {}) {
  const made = machine({ [`bin/${name}`]: ENGINE, "bin/info": info, "bin/calls": "", ...files }, ({ path }) => ({
    PATH: path("bin"),
  }));
  Deno.chmodSync(made.path(`bin/${name}`), 0o755);
  return { ...made, calls: (verb) => made.read("bin/calls").split("\n").filter((call) => call.startsWith(`${verb} `)) };
}
