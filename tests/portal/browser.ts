// Real Chromium, in which any console error, policy violation or outside request fails the test.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { isFile } from "../../src/system/files.ts";
import { REPOSITORY } from "../project.ts";

/** Only a test that fails waits this long. */
const PATIENCE_MS = 120_000;
const OFFLINE = [
  ...["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
  ...["--disable-background-networking", "--disable-component-update"],
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/** Starts `$CHROMIUM`, or the `chromium` on PATH. */
export async function startBrowser() {
  const { chromium } = createRequire(`${REPOSITORY}/.tools/playwright/`)("playwright-core");
  const executablePath = Deno.env.get("CHROMIUM") ??
    Deno.env.get("PATH").split(":").map((folder) => `${folder}/chromium`).find(isFile);
  assert.ok(executablePath, "No chromium on PATH: run scripts/install_tools.sh browser");
  const browser = await chromium.launch({ executablePath, args: OFFLINE });
  const faults = [];
  return {
    /** What went wrong in any page so far. A test that expects some takes them out. */
    faults,
    async open(url, options = {}) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
      const home = url.replace(/[?#].*/s, "");
      const watch = (address) =>
        address.startsWith("data:") || address.replace(/^ws/, "http").startsWith(home) || faults.push(address);
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("request", (request) => watch(request.url()));
      page.on("websocket", (socket) => watch(socket.url()));
      page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.stack));
      await page.goto(url);
      const texts = (selector) => page.locator(selector).allTextContents();
      /** Waits until the elements of a selector have just these texts. */
      const shows = async (selector, ...wanted) => {
        const deadline = Date.now() + PATIENCE_MS;
        while (!isDeepStrictEqual(await texts(selector), wanted) && Date.now() < deadline) await sleep(25);
        assert.deepEqual(await texts(selector), wanted);
      };
      return Object.assign(page, { texts, shows });
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      assert.deepEqual(faults, []);
    },
  };
}
