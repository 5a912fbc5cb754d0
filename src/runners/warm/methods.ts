import type { RunnerContext } from "../runner.ts";
import type { Method, Subject } from "./method.ts";

/** Gives `undefined` where the method could differ from a new process for each mutant. */
export type WarmOpener = (context: RunnerContext, subject: Subject) => Promise<Method | undefined>;

/** By the value of `test.runner`. Each loads when it is used. */
export const WARM_METHODS: Readonly<Record<string, () => Promise<WarmOpener>>> = {
  vitest: async () => (await import("../vitest/warm/warm_vitest.ts")).openWarmVitest,
  pytest: async () => (await import("../pytest/warm/warm_pytest.ts")).openWarmPytest,
};
