import type { CaseContext } from "../api_types.ts";
import { type Activity, clearTimeout, now, setTimeout } from "./activity.ts";
import type { Frames } from "./frames.ts";
import { delayOf, timedOut } from "./limits.ts";
import { isAssertionError, problemOf } from "./problem.ts";
import type { Verdict } from "./protocol.ts";
import type { Entry } from "./registry.ts";

export interface CaseSetting {
  readonly seconds: number;
  readonly activity: Activity;
  readonly frames: Frames;
  /** Called when the body is given up, before the `afterEach` hooks. */
  onAbandon(): void;
}

/** Runs a case between its hooks. The first thing to go wrong decides the verdict. */
export async function runCase(entry: Entry, context: CaseContext, setting: CaseSetting): Promise<Verdict> {
  const { seconds, activity, frames } = setting;
  const { test } = context;
  const thrown: unknown[] = [];
  const abandon = Promise.withResolvers<void>();
  let isAbandoned = false;
  const giveUp = (reason: unknown): void => {
    thrown.push(reason);
    isAbandoned = true;
    setting.onAbandon();
    abandon.resolve();
  };

  const since = now();
  const delay = delayOf(seconds);
  // A fake clock of node:test fires this timer too. The coordinator's limit then stands in for it.
  const timer = setTimeout(() => now() - since > delay / 2 && giveUp(timedOut(seconds)), delay);
  // A case that sets no limit of its own need not sit out the long default one.
  if (test.timeout === undefined) Deno.unrefTimer(timer);
  activity.whenIdle(() => giveUp({ message: "The case waits for a promise that nothing is left to settle" }));

  const main = async (): Promise<void> => {
    for (const { before } of entry.hooks) for (const hook of before) await hook(context);
    await entry.body.call(undefined, context);
  };
  const note = (error: unknown): void => void thrown.push(error);
  await activity.watch({ file: test.file, test }, note, async () => {
    await Promise.race([main().catch(note), abandon.promise]);
    const hasSettled = !isAbandoned;
    for (const hook of entry.hooks.flatMap(({ after }) => after).reverse()) {
      const cleaning = (async () => await hook(context))().catch(note);
      await (hasSettled ? Promise.race([cleaning, abandon.promise]) : cleaning);
    }
    clearTimeout(timer);
    activity.whenIdle(undefined);
  });

  const durationMs = now() - since;
  // No timer fires during a loop that never yields.
  if (durationMs > seconds * 1000) thrown.push(timedOut(seconds));
  if (thrown.length === 0) return { status: "pass", durationMs };
  const status = isAssertionError(thrown[0]) ? "fail" : "error";
  return { status, error: problemOf(thrown[0], frames, test.file), durationMs, isAbandoned };
}
