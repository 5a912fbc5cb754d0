// @ts-check
// Lives for a whole run, and turns each test's raw coverage into lines with the project's own c8 or nyc.
// usage: node converter_hook.cjs c8|nyc PACKAGE_FOLDER REQUESTS_FOLDER
const { createHash } = require("node:crypto");
const { appendFileSync, existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const process = require("node:process");
const { setTimeout: sleep } = require("node:timers/promises");
const { pathToFileURL } = require("node:url");

/**
 * @typedef {{ files(): string[], fileCoverageFor(path: string): FileCoverage }} CoverageMap
 * @typedef {{ getLineCoverage(): Record<string, number>, f: Record<string, number>, fnMap: Record<string, Span> }} FileCoverage
 * @typedef {{ loc: { start: { line: number } } }} Span
 * @typedef {{ path: string, executable: number[], covered: number[], entered: number[] }} Source
 * @typedef {{ config: Record<string, unknown>, convert(folder: string): Promise<Source[]>, unloaded(): Promise<Source[]> }} Tool
 */

const POLL_MS = 5;
const [name, home = "", requests = ""] = process.argv.slice(2);

/** @param {object} event */
function send(event) {
  appendFileSync(String(process.env.PARITY_EVENTS), `${JSON.stringify(event)}\n`);
}

/** @param {CoverageMap} map @returns {Source[]} */
function sourcesOf(map) {
  return map.files().filter((path) => !path.startsWith(__dirname)).map((path) => {
    const file = map.fileCoverageFor(path);
    const counts = file.getLineCoverage();
    const entered = Object.entries(file.fnMap).filter(([key]) => file.f[key]).map(([, { loc }]) => loc.start.line);
    const executable = Object.keys(counts).map(Number);
    return { path, executable, covered: executable.filter((line) => Number(counts[line]) > 0), entered };
  });
}

/** @returns {Tool} */
function openC8() {
  const config = require(join(home, "lib/parse-args.js")).buildYargs().parse(["node"]);
  const { Report } = require(home);
  const options = { ...config, mergeAsync: false };
  const report = Report({ ...options, all: false });
  const merge = report._getMergedProcessCov;
  /** @type {Map<string, Source[]>} */
  const converted = new Map();

  /** Most scripts run alike in most tests, and only whether a range ran matters. @param {{ url: string }} script */
  async function convertScript(script) {
    const sourceMap = report.sourceMapCache[pathToFileURL(script.url).href];
    const text = JSON.stringify([script, sourceMap]).replace(/"scriptId":"?\d+"?|("count":)[1-9]\d*/g, "$1");
    const key = createHash("sha1").update(text).digest("base64");
    if (!converted.has(key)) {
      Object.assign(report, { _allCoverageFiles: undefined, _getMergedProcessCov: () => ({ result: [script] }) });
      converted.set(key, sourcesOf(await report.getCoverageMapFromAllCoverageFiles()));
    }
    return converted.get(key) ?? [];
  }
  /** @param {object} more */
  const convertWhole = async (more) =>
    sourcesOf(await Report({ ...options, ...more }).getCoverageMapFromAllCoverageFiles());

  const canCache = merge && report.sourceMapCache;
  if (!canCache) {
    send({ type: "notice", message: "This version of c8 is unknown, so each test's coverage is converted anew" });
  }
  return {
    config,
    async convert(tempDirectory) {
      if (!canCache) return convertWhole({ tempDirectory, all: false });
      const sources = [];
      for (const script of merge.call(Object.assign(report, { tempDirectory, sourceMapCache: {} })).result) {
        sources.push(...await convertScript(script));
      }
      return sources;
    },
    // This folder holds no raw coverage.
    unloaded: () => convertWhole({ tempDirectory: __dirname }),
  };
}

/** This process runs beneath nyc, which has by now recorded every source if `all` is set. @returns {Tool} */
function openNyc() {
  const config = JSON.parse(String(process.env.NYC_CONFIG));
  const NYC = require(home);
  /** @param {string} folder */
  const convert = async (folder) => sourcesOf(await new NYC(config).getCoverageMapFromAllCoverageFiles(folder));
  return { config, convert, unloaded: () => convert(config.tempDir) };
}

async function serve() {
  const { config, convert, unloaded } = name === "c8" ? openC8() : openNyc();
  const limits = ["lines", "statements", "functions", "branches"].map((
    key,
  ) => [key, config["100"] ? 100 : config[key]]);
  const thresholds = config.checkCoverage || config["100"] ? limits.filter(([, percent]) => percent) : [];
  const env = Object.entries(process.env).filter(([key]) => /^(NYC_|NODE_(OPTIONS|PATH|PRELOAD)|BABEL_)/.test(key));
  send({ type: "ready", thresholds, env: Object.fromEntries(env) });

  for (let id = 0, isLast = false; !isLast; id++) {
    const request = join(requests, `${id}`);
    while (!existsSync(request)) await sleep(POLL_MS);
    const folder = readFileSync(request, "utf8");
    isLast = folder === "";
    send({ type: "converted", id, sources: await (isLast ? unloaded() : convert(folder)) });
  }
  process.exit(0);
}

serve();
