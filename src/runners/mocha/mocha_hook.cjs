// @ts-check
// Loaded by Mocha's `--require`, after Mocha has read its config. Lists the files, or narrows the run to some.
const { writeFileSync } = require("node:fs");
const { resolve } = require("node:path");
const process = require("node:process");
const { inspect } = require("node:util");
const { hideTracer } = require("../javascript/tracer/log.cjs");

/**
 * @typedef {{ titlePath(): string[], duration?: number }} Test
 * @typedef {{ on(event: string, listener: (test: Test) => void): void }} Runner
 * @typedef {{ files: string[], options: { file?: string[], failZero?: boolean }, reporter(name: string): void }} Mocha
 */

/** @type {{ mocha: string, answer: string, files?: string[] }} */
const job = JSON.parse(String(process.env.PARITY_MOCHA));
hideTracer(process.env);
const exported = require(job.mocha);
const { prototype } = exported.default ?? exported;
const { loadFilesAsync, run } = prototype;

// Each patch undoes itself, so that a test can run a Mocha of its own.
prototype.loadFilesAsync = /** @this {Mocha} @param {unknown[]} args */ function (...args) {
  prototype.loadFilesAsync = loadFilesAsync;
  if (!job.files) {
    const first = (this.options.file ?? []).map((file) => resolve(file));
    writeFileSync(job.answer, JSON.stringify({ first, files: this.files }));
    process.exit(0);
  }
  this.files = job.files;
  return loadFilesAsync.apply(this, args);
};

prototype.run = /** @this {Mocha} @param {unknown[]} args */ function (...args) {
  prototype.run = run;
  this.options.failZero = false;
  this.reporter("spec");
  /** @type {Runner} */
  const runner = run.apply(this, args);
  /** @type {object[]} */
  const cases = [];
  for (const [event, outcome] of Object.entries({ pass: "pass", fail: "fail", pending: "skip" })) {
    runner.on(event, (test) => cases.push({ name: test.titlePath().join(" > "), outcome, durationMs: test.duration }));
  }
  // Mocha hands a stray rejection on to the other listeners, and recent versions drop it if there is none.
  process.on("unhandledRejection", (reason) => {
    if (process.listenerCount("unhandledRejection") > 1) return;
    process.stderr.write(`Unhandled rejection: ${inspect(reason)}\n`);
    cases.push({ name: "Unhandled rejection", outcome: "fail" });
  });
  // At the very end, because a test can still fail after the run, as by calling `done` twice.
  runner.on("end", () => process.on("exit", () => writeFileSync(job.answer, JSON.stringify(cases))));
  return runner;
};
