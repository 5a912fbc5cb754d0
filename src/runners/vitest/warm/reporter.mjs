// @ts-check
// Has Vitest run one file again and again, in a worker that takes its orders from Parity.
/** @import { Plan, Specification, Vitest } from "./types.ts" */
import { existsSync, readFileSync } from "node:fs";
import process from "node:process";
import { setInterval } from "node:timers";
import { fileURLToPath } from "node:url";
import { FILES, send, sendAnswer } from "../../warm/switchboard.mjs";

/** @type {Plan} */
const plan = JSON.parse(readFileSync(new URL("plan.json", import.meta.url), "utf8"));

/** @type {(specification: Specification) => boolean} */
const isPlain = ({ pool, project: { config } }) =>
  ["forks", "threads"].includes(pool) && !config.runner && !config.browser?.enabled &&
  config.experimental?.viteModuleRunner !== false;

export default class WarmReporter {
  #wasQueued = false;

  /** @param {Vitest} vitest */
  onInit(vitest) {
    const runFiles = vitest.runFiles.bind(vitest);
    vitest.runFiles = async (specifications) => {
      const [own, ...others] = specifications.filter(({ moduleId }) => moduleId === plan.test);
      if (!own || others.length > 0 || !isPlain(own)) process.exit(1);
      const { config } = own.project;
      Object.assign(config, { runner: fileURLToPath(new URL("runner.mjs", import.meta.url)), isolate: true, bail: 0 });
      if (config.globalSetup.length + vitest.config.globalSetup.length > 0) cancelOnStop(vitest);
      while (true) {
        this.#wasQueued = false;
        const result = await runFiles([own], false);
        const hasCrashed = existsSync(FILES.taken);
        if (existsSync(FILES.stop) || !(hasCrashed || this.#wasQueued)) return result;
        if (hasCrashed) sendAnswer({ status: "broken", output: "" });
      }
    };
  }

  /** Shows that a worker got as far as its first order. */
  onTestModuleQueued() {
    this.#wasQueued = true;
  }
}

/** @type {(vitest: Vitest) => void} A killed run would leave behind what its global setup started. */
const cancelOnStop = (vitest) => {
  send({ type: "teardown" });
  // The first request lets the worker finish, and the second ends it.
  setInterval(() => existsSync(FILES.stop) && vitest.cancelCurrentRun("keyboard-input"), 100).unref();
};
