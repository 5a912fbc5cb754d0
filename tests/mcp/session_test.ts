import assert from "node:assert/strict";
import { once } from "node:events";
import { Session } from "../../src/mcp/session.ts";
import { shop, warnings } from "../shop.ts";

Deno.test("a session's end stops its work and waits for it, and only a real failure is a warning", async () => {
  const { all, onWarning } = warnings();
  let isCleanedUp = false;
  {
    await using session = new Session(undefined, onWarning);
    session.start(() => Promise.reject(new Error("broke")));
    session.start(async (signal) => {
      await once(signal, "abort");
      await new Promise((resolve) => setTimeout(resolve));
      isCleanedUp = true;
      throw signal.reason;
    });
    await Promise.resolve();
  }
  assert.deepEqual([isCleanedUp, all], [true, ["broke"]]);
});

Deno.test("a project has one portal, which starts again after a failure and closes with the session", async () => {
  using p = shop();
  const { all, onWarning } = warnings();
  const session = new Session(undefined, assert.fail);
  assert.equal(await session.portalUrl({ root: p.root, config: p.path("none") }, "a", onWarning), null);
  assert.match(all[0], /^There is no portal/);
  const [first, second] = await Promise.all(["a", "b"].map((id) => session.portalUrl(p, id, assert.fail)));
  assert.equal(first.replace(/a$/, "b"), second);
  assert.match(await (await fetch(first)).text(), /^<!doctype html>/);
  await session[Symbol.asyncDispose]();
  Deno.listen({ hostname: "127.0.0.1", port: Number(new URL(first).port) }).close();
});
