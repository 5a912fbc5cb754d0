import { unquoteNumber } from "../config/schema.ts";
import { COMPUTED } from "../syntax/literals.ts";

/** A minimum of coverage in a framework's own config. */
export interface Threshold {
  readonly file: string;
  /** What the framework calls it. */
  readonly key: string;
  readonly value: unknown;
  readonly isPerFile?: boolean;
  /** Why it means something that Parity does not measure. */
  readonly obstacle?: string | undefined;
}

/** What becomes of a project's thresholds. */
export interface CarriedThresholds {
  readonly global: number | undefined;
  /** For each structure, the minimum of each of its files. */
  readonly perFile: readonly (number | undefined)[];
  readonly notes: readonly string[];
}

const METRICS = ["lines", "statements", "functions", "branches"];

/** The thresholds in a mapping from metric to percentage. */
export function metricThresholds(
  file: string,
  keyPrefix: string,
  values: Readonly<Record<string, unknown>>,
  isPerFile = false,
): Threshold[] {
  return METRICS.filter((metric) => values[metric] !== undefined).map((metric) => ({
    file,
    key: keyPrefix + metric,
    value: values[metric],
    isPerFile,
    obstacle: metric === "lines" ? undefined : "Parity measures only lines",
  }));
}

/** Takes each structure's thresholds. Structures that share a config list the same ones. */
export function carryThresholds(ofStructures: readonly (readonly Threshold[])[]): CarriedThresholds {
  const uses = Map.groupBy(ofStructures.flat(), labelOf);
  const obstacleOf = (threshold: Threshold): string | undefined => {
    if (threshold.obstacle) return threshold.obstacle;
    if (threshold.value === COMPUTED) return "its value is computed";
    if (!(percentOf(threshold) >= 0 && percentOf(threshold) <= 100)) return "it is not a percentage";
    const isProjectWide = uses.get(labelOf(threshold))!.length === ofStructures.length;
    return threshold.isPerFile || isProjectWide ? undefined : "min_coverage_global would judge the other packages too";
  };
  const strictest = (thresholds: readonly Threshold[], isPerFile: boolean): number | undefined => {
    const carried = thresholds.filter((threshold) => !obstacleOf(threshold) && !!threshold.isPerFile === isPerFile);
    return carried.length > 0 ? Math.max(...carried.map(percentOf)) : undefined;
  };

  const distinct = [...uses.values()].map(([threshold]) => threshold!);
  const carried = distinct.filter((threshold) => !obstacleOf(threshold)).map((threshold) => {
    const target = threshold.isPerFile ? "a minimum-coverage rule" : "min_coverage_global";
    return `Carried over ${threshold.key} (${percentOf(threshold)}%) from ${threshold.file} as ${target}.`;
  });
  const left = Map.groupBy(distinct.filter(obstacleOf), (threshold) => `${threshold.file}: ${obstacleOf(threshold)}`);
  return {
    global: strictest(distinct, false),
    perFile: ofStructures.map((thresholds) => strictest(thresholds, true)),
    notes: [
      ...carried,
      ...[...left].map(([why, group]) => `Did not carry over ${group.map(({ key }) => key).join(", ")} from ${why}.`),
    ],
  };
}

function labelOf({ file, key }: Threshold): string {
  return `${file}\0${key}`;
}

function percentOf({ value }: Threshold): number {
  const number = unquoteNumber(value);
  return typeof number === "number" ? number : NaN;
}
