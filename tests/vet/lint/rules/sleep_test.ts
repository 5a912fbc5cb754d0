import { assertFires } from "../kit.ts";

Deno.test("Python's sleeps are found, unless they are mocked or only yield", async () => {
  await assertFires(
    "sleep",
    "test_a.py",
    `import asyncio, time, trio
from time import sleep as nap
async def test_real():
    time.sleep(1) # !
    nap(0.1) # !
    await asyncio.sleep(delay) # !
    await asyncio.sleep(0)
def test_mocked(mocker):
    mocker.patch("time.sleep")
    time.sleep(1)
async def test_virtual(autojump_clock):
    await trio.sleep(1)`,
  );
});

Deno.test("JavaScript's sleeps are found, unless timers are fake or the timer is no sleep", async () => {
  await assertFires(
    "sleep",
    "a.test.ts",
    `import { setTimeout as pause } from "node:timers/promises"; import { delay } from "@std/async";
    const nap = (ms: number) => new Promise((done) => setTimeout(done, ms));
    const rest = util.promisify(setTimeout);
    it("real", async () => {
      await new Promise(r => setTimeout(r, 100)); // !
      await new Promise((resolve) => setTimeout(() => { resolve(1); }, 100)); // !
      await pause(5); // !
      await delay(5); // !
      await nap(5); // !
      await rest(5); // !
      await page.waitForTimeout(5); // !
      await new Promise((r) => setTimeout(r, 0));
      await new Promise((_, reject) => setTimeout(reject, 100));
      setTimeout(close, 100);
      await wait(condition);
    });
    it("fake", async () => { vi.useFakeTimers(); await nap(5); });`,
  );
});
