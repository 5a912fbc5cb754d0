import assert from "node:assert/strict";
import { eventually } from "../../processes.ts";
import { linesOf, machine } from "./kit.ts";

const deno = (code) => ({ command: [Deno.execPath(), "eval", code] });

Deno.test("this machine's listeners are out of reach unless the network is granted, and loopback works inside", async () => {
  using m = machine();
  using tcp = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  using _early = Deno.listen({ transport: "unix", path: m.path("project/early") });
  const [closed, open] = [await m.open(), await m.open({ permissions: { net: true } })];
  using _late = Deno.listen({ transport: "unix", path: m.path("project/late") });
  const connect = deno(`const own = Deno.listen({ hostname: "127.0.0.2", port: 0 }).addr;
    for (const to of [own, ${
    JSON.stringify(tcp.addr)
  }, ...["early", "late"].map((path) => ({ transport: "unix", path }))]) {
      console.log(await Deno.connect(to).then(() => "reached", () => "refused"));
    }`);
  assert.deepEqual(linesOf(await closed("", connect)), ["reached", "refused", "refused", "refused"]);
  assert.deepEqual(linesOf(await open("", connect)), ["reached", "reached", "refused", "refused"]);
});

Deno.test("stopping ends even a daemon that ignores signals", async () => {
  using m = machine();
  const run = await m.open();
  const stop = new AbortController();
  const daemon =
    `setsid flock .parity/scratch/lock sh -c 'trap "" TERM; : >.parity/scratch/started; sleep 600' >/dev/null 2>&1`;
  const running = run(`(env -i ${daemon} &); sleep 600`, { signal: stop.signal });
  await eventually(() => m.list("project/.parity/scratch").includes("started"), "the daemon has started");
  using lock = Deno.openSync(`${m.scratch}/lock`);
  assert.equal(lock.tryLockSync(true), false);
  stop.abort();
  await running;
  await eventually(() => lock.tryLockSync(true), "the daemon has ended");
});

Deno.test("memory and processes are limited, and Deno still starts under a small limit", async () => {
  using m = machine();
  const run = await m.open({ settings: { backend: "bubblewrap", memory_mb: 100, processes: 100 } });
  assert.deepEqual(linesOf(await run("", deno("console.log('started')"))), ["started"]);
  const hoard = await run("", deno("const held = new Uint8Array(150e6).fill(1); setInterval(() => held, 1e3)"));
  assert.match(`${hoard.code} ${hoard.stderr}`, /^137 [^]*more than 100 MB of memory/);
  const files = await run("for folder in /tmp /dev/shm; do head -c 60000000 /dev/zero >$folder/x; done; sleep 600");
  assert.match(files.stderr, /more than 100 MB of memory/);
  const crowd = await run("for i in $(seq 150); do sleep 600 & done; wait");
  assert.match(crowd.stderr, /fork|test\.sandbox\.processes/);
});

Deno.test("a runner's variables do not reach the programs that make the sandbox", async () => {
  using m = machine();
  const run = await m.open();
  const { stdout } = await run("echo $OWN; cat /proc/1/environ /proc/1/cmdline", { env: { OWN: "value" } });
  assert.deepEqual(stdout.match(/value/g), ["value"]);
});

Deno.test("a sandbox that cannot be set up is an error, not a failed test", async () => {
  using m = machine({ "data/x": "" });
  const run = await m.open({ readable: [m.path("data")] });
  assert.equal((await run("echo 'bwrap: said by a test' >&2; exit 1")).code, 1);
  Deno.removeSync(m.path("data"), { recursive: true });
  await assert.rejects(run("true"), /Cannot sandbox the tests: bwrap: .*data/);
});

Deno.test("files that Parity was started with stay outside", async () => {
  using m = machine();
  const code = `import { machine } from "${import.meta.resolve("./kit.ts")}";
    using m = machine();
    console.log((await (await m.open())("ls /proc/self/fd | xargs")).stdout);`;
  const args = ["-c", 'exec "$0" eval "$1" 8<"$2" 40<"$2"', Deno.execPath(), code, m.path("home")];
  const { stdout } = await new Deno.Command("bash", { args }).output();
  // The last is the folder that ls reads.
  assert.equal(new TextDecoder().decode(stdout).trim(), "0 1 2 3");
});
