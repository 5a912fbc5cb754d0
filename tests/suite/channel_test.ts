import assert from "node:assert/strict";
import { loopbackChannel, openChannel } from "../../src/suite/channel.ts";
import { connect, Wire } from "../../src/suite/worker/wire.ts";
import { project } from "../project.ts";

async function assertCarries(channel, accepting = channel.accept()) {
  using worker = await connect(channel.address);
  await new Wire(worker).send("hello");
  const accepted = await accepting;
  assert.equal(await new Wire(accepted).receive(), "hello");
  accepted.close();
}

Deno.test("a socket lies in the worker's folder, or gets a short name that goes with it", async () => {
  const deep = "deep".repeat(30);
  using p = project({ [`${deep}/.keep`]: "" });
  let path;
  for (const [folder, needsStarter] of [[p.root, false], [p.path(deep), true]]) {
    using channel = openChannel(folder);
    path = channel.address.path;
    assert.deepEqual([channel.grants.write, channel.starter.length > 0], [path, needsStarter]);
    await assertCarries(channel);
  }
  assert.throws(() => Deno.lstatSync(path), Deno.errors.NotFound);
});

Deno.test("a port admits only the worker that knows the secret, whoever came first", async () => {
  using channel = loopbackChannel();
  const { port, secret } = channel.address;
  const accepting = channel.accept();
  using _silent = await Deno.connect({ hostname: "127.0.0.1", port });
  using wrong = await connect({ port, secret: "x".repeat(secret.length) });
  assert.equal(await new Wire(wrong).receive(), undefined);
  await assertCarries(channel, accepting);
  assert.deepEqual(channel.grants, { net: `127.0.0.1:${port}` });
});

Deno.test("a wait for a worker ends with its channel", async () => {
  const channel = loopbackChannel();
  const accepting = channel.accept();
  channel[Symbol.dispose]();
  await assert.rejects(accepting, /closed before its worker connected/);
});
