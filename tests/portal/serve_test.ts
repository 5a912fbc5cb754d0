import assert from "node:assert/strict";
import { startPortal } from "../../src/portal/serve.ts";
import { parity } from "../cli.ts";
import { CODE, shop } from "../shop.ts";
import { addressOf, listen } from "./kit.ts";

async function get(...address) {
  const response = await fetch(addressOf(...address));
  const text = await response.text();
  return { status: response.status, headers: response.headers, text, json: () => JSON.parse(text) };
}

/** The status of a request whose headers `fetch` would not let us choose. */
async function statusOf(portal, path, headers) {
  const { port, host, search } = new URL(portal.url);
  using connection = await Deno.connect({ hostname: "127.0.0.1", port: Number(port) });
  const lines = Object.entries({ host, ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
  await connection.write(new TextEncoder().encode(`GET ${path}${search} HTTP/1.1\r\n${lines.join("")}\r\n`));
  const start = new Uint8Array(12);
  await connection.read(start);
  return Number(new TextDecoder().decode(start).slice(9));
}

Deno.test("the portal says when there is no coverage, serves it once there is, and withdraws it when stale", async () => {
  using p = shop();
  await using portal = await startPortal({ config: p.config });
  assert.match((await get(portal, "/reading")).json().problem.hint, /Run "parity test"/);

  await parity(p, "test");
  const { snapshot } = (await get(portal, "/reading")).json();
  assert.equal((await get(portal, "/reading")).json().snapshot, snapshot);
  assert.equal((await get(portal, "/chunk", { snapshot, name: "catalog" })).json().sources.length, 2);
  assert.equal((await get(portal, "/chunk", { snapshot, name: "../parity.yaml" })).status, 404);

  p.write({ "app/Cart.php": `\n${CODE}` });
  assert.match((await get(portal, "/reading")).json().problem.message, /is stale.*app\/Cart\.php/);
  assert.equal((await get(portal, "/chunk", { snapshot, name: "sources-0" })).status, 409);
});

Deno.test("the portal serves no file, and guards HTTP and the WebSocket alike", async () => {
  using p = shop();
  await using portal = await startPortal({ config: p.config });
  const { status, headers, text } = await get(portal, "/");
  assert.equal(status, 200);
  assert.match(
    headers.get("content-security-policy"),
    /^default-src 'none'; script-src 'nonce-.*frame-ancestors 'none'/,
  );
  assert.deepEqual([headers.get("referrer-policy"), headers.get("set-cookie")], ["no-referrer", null]);
  assert.ok(!text.includes(new URL(portal.url).searchParams.get("token")));
  for (const path of ["/", "/reading", "/chunk", "/run"]) {
    assert.equal((await get(portal, path, { token: "" })).status, 401);
  }
  for (const path of ["/parity.yaml", "/app/Cart.php", "/../parity.yaml", "/constructor"]) {
    assert.equal(await statusOf(portal, path), 404);
  }

  const upgrade = {
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-version": 13,
    "sec-websocket-key": btoa("0".repeat(16)),
  };
  assert.equal(await statusOf(portal, "/run", upgrade), 101);
  assert.equal(await statusOf(portal, "/run"), 400);
  for (const foreign of [{ host: "rebound.test" }, { origin: "http://other.test" }]) {
    assert.equal(await statusOf(portal, "/", foreign), 403);
    assert.equal(await statusOf(portal, "/run", { ...upgrade, ...foreign }), 403);
  }
});

Deno.test("a port that is taken is named, and a signal ends the sockets and frees the port", async () => {
  using p = shop();
  const stop = new AbortController();
  const portal = await startPortal({ config: p.config, signal: stop.signal });
  const port = Number(new URL(portal.url).port);
  assert.equal(portal.taskUrl("a b#"), `${portal.url}#task?id=a+b%23`);
  await assert.rejects(startPortal({ config: p.config, port }), new RegExp(`Cannot listen on 127.0.0.1:${port}`));
  const run = listen(portal, "/run");
  await run.next();
  stop.abort();
  await run.closed;
  await portal.close();
  await using again = await startPortal({ config: p.config, port });
  assert.notEqual(again.url, portal.url);
});
