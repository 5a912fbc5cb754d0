import assert from "node:assert/strict";
import { limitSteps, pidsGroup } from "../../../src/execution/sandbox/kernel_limits.ts";
import { project } from "../../project.ts";

const sh = (line) => new TextDecoder().decode(new Deno.Command("sh", { args: ["-c", line] }).outputSync().stdout);

Deno.test("one process may reserve 2 GB more than the limit, and cannot raise that", () => {
  const steps = limitSteps({ memoryMb: 100, processes: 5000 }).join("\n");
  assert.equal(sh(`${steps}\nulimit -H -d`), `${2148 * 1024}\n`);
});

Deno.test("a control group is made beneath Parity's own, where that may limit processes", () => {
  // Plain folders stand in for the kernel's.
  using p = project({
    "pids/own/tasks": "",
    "own/cgroup.subtree_control": "cpu pids\n",
    "leaf/cgroup.subtree_control": "",
  });
  sh(pidsGroup("job", 7, p.root, "8:pids:/own\n0::/\n").enter);
  sh(pidsGroup("job", 9, p.root, "0::/own\n").enter);
  const files = ["pids/own/job/pids.max", "pids/own/job/tasks", "own/job/pids.max", "own/job/cgroup.procs"];
  assert.deepEqual(files.map(p.read), ["7\n", "0\n", "9\n", "0\n"]);
  assert.equal(pidsGroup("job", 9, p.root, "0::/leaf\n"), undefined);
});
