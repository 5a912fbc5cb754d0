import { splitArguments } from "../../runners/arguments.ts";
import { COMPUTED } from "../../syntax/literals.ts";
import { isMapping } from "../../system/json.ts";
import { entriesAt, valueAt } from "../folder.ts";
import { metricThresholds, type Threshold } from "../thresholds.ts";
import { c8OptionsOf } from "./coverage.ts";
import type { Usage } from "./frameworks.ts";

const ALL_100 = { lines: 100, statements: 100, functions: 100, branches: 100 };
/** What c8 and nyc ask of lines when `check-coverage` is all that is set. */
const C8_DEFAULT_LINES = 90;

export function vitestThresholds({ file, config }: Usage): Threshold[] {
  const thresholds = valueAt(config, "test", "coverage", "thresholds");
  if (!isMapping(thresholds)) return computed(file, "thresholds", thresholds);
  const values = thresholds[100] === true ? ALL_100 : thresholds;
  return [
    ...metricThresholds(file, "thresholds.", values, thresholds.perFile === true),
    ...forSomeFiles(file, "thresholds", thresholds),
  ];
}

export function jestThresholds({ file, config }: Usage): Threshold[] {
  const thresholds = valueAt(config, "coverageThreshold");
  if (!isMapping(thresholds)) return computed(file, "coverageThreshold", thresholds);
  const { global, ...others } = thresholds;
  const partial = forSomeFiles(file, "coverageThreshold", others);
  if (!isMapping(global)) return [...computed(file, "coverageThreshold.global", global), ...partial];
  // Jest takes the files of the other entries out of the global figure.
  const obstacle = partial.length > 0 ? "it leaves out the files that have their own" : undefined;
  const whole = metricThresholds(file, "coverageThreshold.global.", global);
  return [...whole.map((threshold) => ({ ...threshold, obstacle: threshold.obstacle ?? obstacle })), ...partial];
}

export function denoThresholds({ file, config }: Usage): Threshold[] {
  const values = Object.fromEntries(entriesAt(config, "coverage", "thresholds"));
  return metricThresholds(file, "coverage.thresholds.", values);
}

export async function nodeThresholds(usage: Usage): Promise<Threshold[]> {
  const { folder, args } = usage;
  const options = Object.entries(optionsOf(args)).map(([name, value]) => [name.replace(/^test-coverage-/, ""), value]);
  const own = metricThresholds(folder.pathOf("package.json"), "--test-coverage-", Object.fromEntries(options));
  return [...own, ...(await c8Thresholds(usage)).map(underNode)];
}

/** Node measures the files that c8 leaves out, so its overall figure is another. But 100% of all is 100% of each. */
function underNode(threshold: Threshold): Threshold {
  if (threshold.isPerFile || threshold.obstacle) return threshold;
  if (String(threshold.value) === "100") return { ...threshold, isPerFile: true };
  return { ...threshold, obstacle: "Node's overall figure counts files that this one leaves out" };
}

export async function c8Thresholds(usage: Usage): Promise<Threshold[]> {
  const { stored, args, ...config } = await c8OptionsOf(usage);
  const given = optionsOf(args.map((word) => word === "check-coverage" ? `--${word}` : word));
  const options = { ...stored, ...given };
  const isOn = (...names: string[]): boolean => names.some((name) => String(options[name]) === "true");
  if (!isOn("check-coverage", "checkCoverage", "100")) return [];
  const file = "lines" in given || "100" in given ? usage.folder.pathOf("package.json") : config.file;
  const values = isOn("100") ? ALL_100 : { lines: C8_DEFAULT_LINES, ...options };
  return metricThresholds(file, "", values, isOn("per-file", "perFile"));
}

function optionsOf(args: readonly string[]): Record<string, unknown> {
  const { options } = splitArguments(args, (name) => /(lines|statements|functions|branches)$/.test(name));
  return Object.fromEntries(options.map(({ name, value }) => [name.replace(/^-+/, ""), value ?? true]));
}

function computed(file: string, key: string, value: unknown): Threshold[] {
  return value === COMPUTED ? [{ file, key, value }] : [];
}

function forSomeFiles(file: string, parent: string, thresholds: Record<string, unknown>): Threshold[] {
  return Object.entries(thresholds).filter(([, value]) => isMapping(value))
    .map(([glob, value]) => ({ file, key: `${parent}["${glob}"]`, value, obstacle: "it is for some files only" }));
}
