// Watches real processes.
import assert from "node:assert/strict";

/** Waits until `probe` gives something, and fails if it never does. */
export async function eventually(probe, what) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline;) {
    const found = probe();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  assert.fail(`Gave up waiting until ${what}`);
}

/** A zombie counts as ended: in a container, nobody may ever collect it. */
export function isRunning(pid) {
  const probe = 'kill -0 "$1" && ! { grep -qs "^State:.Z" "/proc/$1/status" || ps -o stat= -p "$1" | grep -q Z; }';
  return new Deno.Command("sh", { args: ["-c", probe, "sh", String(pid)] }).outputSync().success;
}

/** Shell that starts a grandchild, and one that leaves the process group where `setsid` exists. It lists them in `pids`. */
export const PROCESS_TREE = `sh -c 'sleep 600 & echo $! >>starting; wait' &
($(command -v setsid) sleep 600 & echo $! >>starting)
until [ "$(wc -l <starting)" -eq 2 ]; do sleep 0.01; done
echo $$ >>starting
mv starting pids
sleep 600
`;

export async function pidsOfTree(project) {
  await eventually(() => project.list().includes("pids"), "the process tree has started");
  return project.read("pids").trim().split("\n");
}
