import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { parity } from "../cli.ts";
import { CODE, lcov, measuredShop } from "../shop.ts";
import { startBrowser } from "./browser.ts";
import { MARKUP, ODD, portalShop } from "./kit.ts";

const ODD_SHOWN = ODD.replace("\u202e", "\\u202e");

async function reportOf(p) {
  const { code, json } = await parity(p, "report", "--format=json");
  assert.equal(code, 0);
  return pathToFileURL(json().output).href;
}

Deno.test("the report, from a file in Chromium", async (t) => {
  using p = portalShop();
  await parity(p, "test");
  for (const status of ["pass", "fail"]) {
    const results = [{ test: "tests/StockTest.php", status, durationMs: 90_000 }, {
      test: MARKUP,
      status,
      durationMs: 1,
    }];
    p.write({ "run.json": { version: 1, runId: status, environment: {}, results } });
    assert.equal((await parity(p, "ingest", p.path("run.json"), "--revision=one")).stderr, "");
  }
  const url = await reportOf(p);
  await using browser = await startBrowser();
  const page = await browser.open(url);
  const { shows, texts } = page;

  await t.step("sets matched against overall coverage, and lists failures first", async () => {
    await shows("h1", "Tests cover 80.0% of the lines. The sources’ own tests cover 40.0%.");
    await shows("[aria-label^=Overall] .band-2", "Cart.php66%");
    await shows("[aria-label^=Matched] .band-0", "Cart.php33%");
    await shows("td .path", "app/Cart.php", `app/${ODD_SHOWN}.php`, "app/Stock.php");
  });

  await t.step("sorts, filters and searches, and the link brings all of that back", async () => {
    await page.click("th a:text('Matched')");
    await shows("td .path", `app/${ODD_SHOWN}.php`, "app/Cart.php", "app/Stock.php");
    await page.click(".chip:has-text('Failing')");
    await shows("td .path", `app/${ODD_SHOWN}.php`, "app/Cart.php");
    await page.keyboard.type("/CART ph");
    await shows("td .path", "app/Cart.php");
    await page.reload();
    await shows("td .path", "app/Cart.php");
    assert.equal(new URL(page.url()).hash, "#sources?sort=matched&show=failing&q=CART+ph");
  });

  await t.step("leads by keyboard from the map to a line, its tests and its mutants", async () => {
    await page.focus(".map [tabindex='0']");
    for (const key of ["ArrowRight", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await shows(".line code", "<?php", 'echo "own";', 'echo "other";', 'echo "missed";');
    assert.deepEqual(
      await page.$$eval(".line [role=img]", (marks) => marks.map((mark) => mark.ariaLabel)),
      ["Covered by its owner, 2 tests", "Covered only by others, 1 test", "Not covered"],
    );
    await shows("#L2 .t-keyword", "echo");
    await shows("#L2 .mutant", `survived: ${MARKUP}`);
    await page.keyboard.press("n");
    await shows(".inspector ins", MARKUP);
    await shows(".inspector .path", "tests/CartTest.php", "tests/StockTest.php");
    await page.keyboard.press("n");
    await shows(".inspector .path", "tests/StockTest.php");
    await page.keyboard.press("Tab");
    await shows(".inspector :focus", "Whole file");
    const diamonds = await page.$$eval(".gutter", (all) => all.map((it) => getComputedStyle(it, "::before").content));
    assert.deepEqual(diamonds, ["none", '""', "none", "none"]);
    await page.click("#L4");
    await shows(".inspector [role=status]", "Not covered");
    await page.keyboard.press("ArrowUp");
    await page.reload();
    await shows("[aria-selected=true] code", 'echo "other";');
  });

  await t.step("shows what a chosen test covers, and its history", async () => {
    await page.click(".inspector .path");
    await shows(".line:not(.faded) .number", "2", "3");
    await page.click("text=All that it covers");
    await shows("td .path", "app/Stock.php", "app/Cart.php", `app/${ODD_SHOWN}.php`);
    assert.match(await page.getAttribute(".plot", "aria-label"), /^3 runs, 1 failure,/);
    await page.click(".top a:text('Tests')");
    await page.click(".chip:has-text('Flaky')");
    await shows("td .path", "tests/StockTest.php", MARKUP);
  });

  await t.step("keeps odd names and hostile text as text", async () => {
    await page.goto(`${url}#sources?show=unowned`);
    await shows("td .path", `app/${ODD_SHOWN}.php`);
    await page.click("td .path");
    await page.reload();
    await shows("#L2 code", `echo 1; // ${MARKUP}\\u202e\\u001b\\u0000`);
    assert.ok((await page.title()).startsWith(`app/${ODD_SHOWN}.php`));
    assert.deepEqual(await texts("img"), []);
    for (const [view, title] of [["source?path=%", "source in this report"], ["constructor", "view here"]]) {
      await page.goto(`${url}#${view}`);
      await shows("h1", `No such ${title}`);
    }
  });

  await t.step("follows the system's theme or the button, and fits a phone", async () => {
    const ground = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    const light = await ground();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await ground(), light);
    await page.click(".theme");
    assert.equal(await ground(), light);
    await page.setViewportSize({ width: 360, height: 700 });
    for (const [view, last] of [["sources", ".tile"], ["source?path=app/Cart.php", ".line"], ["tests", "td"]]) {
      await page.goto(`${url}#${view}`);
      await page.waitForSelector(last);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view);
    }
  });

  await t.step("says what coverage without attribution lacks, and draws only part of what is large", async () => {
    const many = Array.from({ length: 120 }, (_, index) => `app/more/Part${index}.php`);
    const coverage = lcov({
      "app/Cart.php": "#.",
      "app/Stock.php": "  #",
      "app/Gone.php": "#",
      ...Object.fromEntries(many.map((path) => [path, "#"])),
    });
    const files = { ...Object.fromEntries(many.map((path) => [path, CODE])), "app/Cart.php": CODE.repeat(5000) };
    using plain = measuredShop({ files: { ...files, "app/Stock.php": "<?php", "lcov.info": coverage } });
    const address = await reportOf(plain);
    const page = await browser.open(address);
    await page.shows(".notice b", "Matched coverage is missing. ");
    await page.shows("th", "Source", "Coverage", "Overall", "Lines");
    await page.shows(".notice:has(~ .maps) summary", "1 warning");
    await page.waitForSelector(".tile i[style^='background-size: 100%']");
    await page.shows(".tile:not(:has(b, i))");
    await page.click("button:text('Show more (100 of 122)')");
    await page.waitForSelector("tbody tr:nth-child(122)");
    await page.click(".heading");
    await page.shows(".crumbs a", "Sources", "app", "more");
    await page.goto(`${address}#source?path=app/Cart.php&line=9000`);
    await page.shows("[aria-selected=true] .number", "9000");
    const { y } = await page.locator("#L9000").boundingBox();
    assert.ok(y > 0 && y < 800 && (await page.texts(".line")).length < 1000);
    // A key that is held for 10 seconds must stay below the 200 changes of address that Chromium allows.
    const moved = await page.evaluate(() => {
      for (let at = 0; at < 10_000; at += 30) {
        const event = new KeyboardEvent("keydown", { key: "j", repeat: at > 0, bubbles: true });
        document.body.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: at }));
      }
      return location.hash.split("=").at(-1) - 9000;
    });
    assert.ok(moved > 100 && moved < 200, `${moved} lines`);
    await page.goto(`${address}#source?path=app/Stock.php`);
    await page.waitForSelector(".notice:has-text('names line 3, past the end')");
  });

  await t.step("has a policy that lets nothing load, and no text become markup", async () => {
    await page.evaluate(() => document.body.append(Object.assign(document.createElement("img"), { src: "probe.png" })));
    await assert.rejects(page.evaluate(() => document.body.innerHTML = "<b>"), /TrustedHTML/);
    await page.close();
    assert.match(browser.faults.splice(0).join(), /probe\.png.*Content Security Policy/);
  });
});
