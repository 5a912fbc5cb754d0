import assert from "node:assert/strict";
import { main } from "../../src/cli/main.ts";
import { fakeTerminal } from "../cli.ts";
import { shop } from "../shop.ts";

Deno.test("serve prints its address and nothing else that holds the token, and a signal stops it", async () => {
  using p = shop();
  const listen = Deno.addSignalListener;
  const listeners = new Map();
  // A real signal would also reach the other tests in this process.
  Deno.addSignalListener = (name, listener) => (listeners.set(name, listener), listen(name, listener));
  using _restored = { [Symbol.dispose]: () => Deno.addSignalListener = listen };
  for (const [format, urlOf] of [["text", (text) => text.trim()], ["json", (text) => JSON.parse(text).url]]) {
    const terminal = fakeTerminal();
    const printed = new Promise((resolve) => terminal.stdout.write = resolve);
    const ended = main(["serve", `--format=${format}`, `--config=${p.config}`], terminal);
    const url = urlOf(await printed);
    const [, token] = /^http:\/\/127\.0\.0\.1:\d+\/\?token=(\w+)$/.exec(url);
    assert.match(await (await fetch(url)).text(), /^<!doctype html>/);
    listeners.get("SIGINT")();
    assert.equal(await ended, 130);
    assert.ok(!terminal.stderr.text.includes(token));
  }
});
