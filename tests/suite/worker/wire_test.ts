import assert from "node:assert/strict";
import { connect, Wire } from "../../../src/suite/worker/wire.ts";
import { project } from "../../project.ts";

Deno.test("messages of any size arrive whole and in order, until an end has gone", async () => {
  using p = project();
  const address = { transport: "unix", path: p.path("s") };
  using listener = Deno.listen(address);
  using near = await connect({ path: address.path });
  const far = await listener.accept();
  const [ours, theirs] = [new Wire(near), new Wire(far)];
  const messages = ["a\nb", "é😀".repeat(200_000), { n: 1 }];
  messages.forEach((message) => ours.send(message));
  for (const message of messages) assert.deepEqual(await theirs.receive(), message);
  far.close();
  assert.deepEqual([await ours.receive(), ours.isUnheard], [undefined, false]);
  await ours.send("too late");
  assert.ok(ours.isUnheard);
});

Deno.test("on a port, the secret goes first", async () => {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  using near = await connect({ port: listener.addr.port, secret: "1" });
  using far = await listener.accept();
  await new Wire(near).send(2);
  assert.equal(await new Wire(far).receive(), 12);
});
