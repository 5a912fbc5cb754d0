// No engine is used here: see the stand-in in kit.ts. container_tools_test.ts has the test of a real one.
import assert from "node:assert/strict";
import { eventually } from "../../processes.ts";
import { DOCKER, engineMachine, PODMAN } from "./kit.ts";

const settings = { backend: "auto", image: "shop:1", memory_mb: 300, processes: 70 };
const lastRun = (m) => m.calls("run").at(-1).split(" ");
const removalOf = (words) => new RegExp(`^rm --force (--time=0 )?${words[1].replace("--name=", "")}$`, "m");

Deno.test("a container has no network, limits, a read-only project and a writable scratch folder", async () => {
  using m = engineMachine("docker", DOCKER, { "a,b/x": "" });
  const run = await m.open({ settings: { ...settings, cpus: 1.5 }, readable: [m.path("a,b")] });
  const exit = await run('echo "$TOKEN $HOME" >.parity/scratch/out; exit 3', { env: { TOKEN: "SECRET" } });
  assert.deepEqual([exit.code, m.read("project/.parity/scratch/out")], [3, "SECRET /tmp\n"]);
  const words = lastRun(m);
  const expected = [
    ...["--rm", "--network=none", "--read-only", "--cap-drop=ALL", "--security-opt=no-new-privileges"],
    ...["--memory=300m", "--memory-swap=300m", "--pids-limit=70", "--cpus=1.5", `--user=${Deno.uid()}:${Deno.gid()}`],
    `--mount=type=bind,source=${m.root},target=${m.root},readonly`,
    `--mount=type=bind,source=${m.scratch},target=${m.scratch}`,
    `--mount=type=bind,"source=${m.path("a,b")}","target=${m.path("a,b")}",readonly`,
    "--tmpfs=/tmp:rw,exec,mode=1777,size=300m",
  ];
  assert.deepEqual(expected.filter((word) => !words.includes(word)), []);
  assert.deepEqual(words.slice(-3), ["--entrypoint=/bin/sh", "shop:1", "/run/parity/start.sh"]);
  assert.doesNotMatch(m.read("bin/calls"), /SECRET|\/home/);
});

Deno.test("a rootless engine maps the user, and a limit that it would drop is refused", async () => {
  using m = engineMachine("podman", PODMAN);
  await m.open({ settings, permissions: { net: true } });
  assert.deepEqual(lastRun(m).filter((word) => /userns|network|cpus|tmpfs/.test(word)), [
    "--userns=keep-id",
    "--tmpfs=/tmp:rw,exec,mode=1777,size=300m,notmpcopyup",
  ]);
  await assert.rejects(m.open({ settings: { ...settings, cpus: 1 } }), /test\.sandbox\.cpus cannot be enforced/);
  await assert.rejects(
    m.open({ settings, permissions: { run: false }, programs: [] }),
    /test\.permissions\.run cannot/,
  );
  m.write({ "bin/info": { ...DOCKER, SecurityOptions: ["name=rootless"] } });
  await m.open({ settings });
  assert.ok(lastRun(m).includes("--user=0:0"));
});

Deno.test("a stopped launch removes its container by force, and an engine that dies is no test failure", async () => {
  using m = engineMachine("docker", DOCKER);
  const run = await m.open({ settings });
  const stop = new AbortController();
  const running = run(": >started; sleep 600", { signal: stop.signal });
  await eventually(() => m.list("project").includes("started"), "the container has started");
  assert.doesNotMatch(m.read("bin/calls"), removalOf(lastRun(m)));
  stop.abort();
  await running;
  assert.match(m.read("bin/calls"), removalOf(lastRun(m)));

  m.write({ "bin/run.sh": "echo no shell >&2; exit 127" });
  await assert.rejects(m.open({ settings }), /Cannot sandbox the tests: no shell/);
  m.write({ "bin/run.sh": "exit 125", "bin/info.sh": "exit 1" });
  await assert.rejects(run("true"), /docker is not running/);
});

Deno.test("the container is removed when Parity is killed", async () => {
  using m = engineMachine("docker", DOCKER);
  const code = `import { openSandbox } from "${import.meta.resolve("../../../src/execution/sandbox/sandbox.ts")}";
    import { NEVER as signal, variables } from "${import.meta.resolve("./kit.ts")}";
    const [root, PATH] = Deno.args;
    variables({ PATH });
    const sandbox = await openSandbox({ root, writable: [], settings: ${JSON.stringify(settings)}, signal });
    await sandbox.launch({ command: ["sh", "-c", ": >started; sleep 600"], cwd: root, signal });`;
  const parity = new Deno.Command(Deno.execPath(), { args: ["eval", code, m.root, m.path("bin")] }).spawn();
  await eventually(() => m.list("project").includes("started"), "the container has started");
  parity.kill("SIGKILL");
  await parity.status;
  await eventually(() => m.calls("rm").filter((call) => removalOf(lastRun(m)).test(call))[1], "it is removed");
});
