import assert from "node:assert/strict";
import { eventually } from "../../processes.ts";
import { linesOf, machine, writableOf } from "./kit.ts";

const [backend, image, PATH] = ["PARITY_TEST_ENGINE", "PARITY_TEST_IMAGE", "PATH"].map((name) => Deno.env.get(name));

Deno.test(
  "a real engine confines a launch, hands out its artifact and stops it",
  { ignore: !backend || !image },
  async () => {
    using m = machine({}, () => ({ PATH }));
    const run = await m.open({ settings: { backend, image }, output: m.path("project/src/x.xml") });
    const paths = ["src/a.txt", "new", "/etc/new", "/tmp/new", ".parity/scratch/new", "src/x.xml"];
    assert.deepEqual(linesOf(await run(writableOf(...paths))), paths.slice(3));
    assert.equal(m.read("project/src/x.xml"), "changed\n");
    assert.deepEqual(linesOf(await run(`cat ${m.path("home/.ssh/id")}; tail -n +2 /proc/net/route`)), []);

    const stop = new AbortController();
    const running = run(": >.parity/scratch/started; trap '' TERM; sleep 600", { signal: stop.signal });
    await eventually(() => m.list("project/.parity/scratch").includes("started"), "the container has started");
    stop.abort();
    await running;
    const { stdout } = await new Deno.Command(backend, {
      args: ["ps", "--all", "--quiet", `--filter=volume=${m.root}`],
    }).output();
    assert.equal(stdout.length, 0);
  },
);
