import assert from "node:assert/strict";
import { startPortal } from "../../src/portal/serve.ts";
import { parity } from "../cli.ts";
import { CODE } from "../shop.ts";
import { startBrowser } from "./browser.ts";
import { MARKUP, portalShop, taskFiles } from "./kit.ts";

/** Keeps the page's sockets within reach, so that a test can cut them. */
function keepSockets() {
  globalThis.sockets = [];
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      sockets.push(this);
    }
  };
}

Deno.test("the portal, in Chromium", async (t) => {
  using p = portalShop({ files: { "tests/StockTest.php.sh": "until [ -f go ]; do sleep 0.05; done; . ./go" } });
  await using portal = await startPortal({ config: p.config });
  await using browser = await startBrowser();
  const page = await browser.open(portal.url);
  const { shows } = page;
  await page.addInitScript(keepSockets);
  await page.reload();
  const cutSockets = () => page.evaluate(() => sockets.splice(0).forEach((socket) => socket.close()));

  await t.step("opens before there is any coverage", async () => {
    await page.waitForSelector("h1:has-text('No coverage file')");
    await page.click(".top a:text('Run')");
    await shows("h1", "No run yet");
  });

  await t.step("follows a run through a reconnect, and shows a failure's output as text", async () => {
    const run = parity(p, "test");
    try {
      await shows("td .badge", "●Running", "✓Passed");
      await cutSockets();
    } finally {
      p.write({ output: `\x1b[31m${MARKUP}\x1b[0m`, go: "cat output; exit 1" });
      await run;
    }
    await shows("h1", "The run failed");
    await shows("td .badge", "✕Failed", "✓Passed");
    await shows(".fold summary", "✕Failedtests/StockTest.php");
    assert.ok((await page.textContent(".printed")).includes(MARKUP));
    assert.doesNotMatch(await page.textContent(".printed"), /31m/);
  });

  await t.step("shows new coverage after a run, and finds it stale on focus or in the next view", async () => {
    await page.click(".top a:text('Sources')");
    p.write({ go: "" });
    await parity(p, "test");
    await page.click("td .path:has-text('Cart.php')");
    await shows(".line.other code", 'echo "other";');
    const measured = Deno.readFileSync(p.path("app/Cart.php"));
    p.write({ "app/Cart.php": CODE });
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await page.waitForSelector("h1:has-text('is stale')");
    await shows(".line");

    Deno.writeFileSync(p.path("app/Cart.php"), measured);
    await page.click(".top a:text('Tests')");
    await shows("h1", "2 tests");
    p.write({ "app/Cart.php": CODE });
    await page.click(".top a:text('Sources')");
    await page.waitForSelector("h1:has-text('is stale')");
  });

  await t.step("lists tasks as they appear, with their lanes, candidates, verdicts and report", async () => {
    await page.click(".top a:text('Tasks')");
    await shows("h1", "No tasks yet");
    p.write({ ...taskFiles("cart"), ...taskFiles("killed", { state: "running" }) });
    await shows("td .badge", "✓Done", "✕Failed");
    await page.goto(portal.taskUrl("cart"));
    await shows(
      ".tabs a",
      "functional1/1",
      "mutation",
      ...["sast", "dast", "fuzz"].map((lane) => `${lane}not offered`),
      "report",
      "logs",
    );
    await shows(".subtask > p", MARKUP, "Line 4 is missed");
    await shows(
      ".candidate summary",
      "✕Rejectedfunctional-1.1failingIt fails on every run",
      "✓Acceptedfunctional-1.2adds 1 line (25.0%) · kills 1 of 1 mutant",
    );
    await page.press(".candidate summary", "Enter");
    await shows(".candidate[open] pre", `def test_it(): # ${MARKUP}\n`, "1 != 2");
    await page.click(".tabs a:has-text('sast')");
    await shows(".placeholder h1", "Parity does not offer the sast lane");
    await page.click(".tabs a:has-text('report')");
    await shows("dd", "1", "0", "1", "1", "1,200 of 5,000");
    await shows("h2, .candidate b", "Possible defects", "functional-1.1", "Kept tests", "functional-1.2");
    await shows(".fold .printed", `# ${MARKUP}`);
  });

  await t.step("streams a task's log through a reconnect, with no gap or repeat", async () => {
    const append = (text) =>
      Deno.writeTextFileSync(p.path(".parity/tasks/cart/logs/run_1/task.log"), text, { append: true });
    await page.click(".tabs a:has-text('logs')");
    await shows("[role=log]", "planning\n");
    await cutSockets();
    append("meanwhile\n");
    await shows("[role=log]", "planning\nmeanwhile\n");
    append(`${MARKUP}\u202e`);
    await shows("[role=log]", `planning\nmeanwhile\n${MARKUP}\\u202e`);
    assert.ok(await page.evaluate(() => sockets.some(({ url }) => /\/log\?.*cursor=9-/.test(url))));
  });
});
