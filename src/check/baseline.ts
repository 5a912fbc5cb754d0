import { dirname } from "node:path";
import { formatJson } from "../output/escape.ts";
import { ParityError } from "../system/errors.ts";
import { isFile, removeStaged, replaceFile } from "../system/files.ts";
import { isMapping, readJsonObject } from "../system/json.ts";
import { sortedByPath } from "../system/paths.ts";
import type { RuleResult } from "./rule.ts";

const VERSION = 1;
const HINT = 'Restore it, or write it again with "--update-baseline".';

/** How bad a failure is. It is empty for a rule that gives no figure. */
type Standing = Pick<RuleResult, "score" | "missed">;

/** Known failures, which pass as long as they get no worse. */
export interface Baseline {
  toleratesGlobal(percent: number): boolean;
  tolerates(source: string, rule: string, failure: Standing): boolean;
}

/** The baseline in a file. With no file, it tolerates nothing. */
export function readBaseline(path: string): Baseline {
  const { version, global, sources } = isFile(path)
    ? readJsonObject(path, HINT)
    : { version: VERSION, global: undefined, sources: {} };
  const isFigure = (value: unknown): value is number | undefined => value === undefined || typeof value === "number";
  const holdsOnly = (value: unknown, isValid: (item: unknown) => boolean): boolean =>
    isMapping(value) && Object.values(value).every(isValid);
  const isWellFormed = holdsOnly(sources, (rules) => holdsOnly(rules, (standing) => holdsOnly(standing, isFigure)));
  if (version !== VERSION || !isFigure(global) || !isWellFormed) {
    throw new ParityError(`Cannot read ${path}: it is not a baseline of version ${VERSION}`, { hint: HINT });
  }
  const entries = Object.entries(sources as Record<string, Record<string, Standing>>);
  const known = new Map(entries.map(([source, rules]) => [source, new Map(Object.entries(rules))]));
  return {
    toleratesGlobal: (percent) => global !== undefined && percent >= global,
    tolerates(source, rule, failure) {
      const rules = known.get(source);
      const recorded = rules?.get(rule);
      // A source's first test is progress, however little it covers.
      return recorded ? isNoWorse(failure, recorded) : rule === "matched-coverage" && !!rules?.has("test-exists");
    },
  };
}

/** Missed lines decide where they are known, so that deleting covered code passes and adding untested code does not. */
function isNoWorse(now: Standing, then: Standing): boolean {
  if (now.score === undefined || then.score === undefined) return now.score === then.score;
  if (now.missed === undefined || then.missed === undefined) return now.score >= then.score;
  return now.missed <= then.missed || now.score > then.score;
}

/** A baseline in the making: it tolerates every failure that it is shown, and notes it. */
export class BaselineRecorder implements Baseline {
  readonly #sources = new Map<string, Map<string, Standing>>();
  #global: number | undefined;

  toleratesGlobal(percent: number): boolean {
    this.#global = percent;
    return true;
  }

  tolerates(source: string, rule: string, { score, missed }: Standing): boolean {
    const rules = this.#sources.get(source) ?? new Map<string, Standing>();
    const earlier = rules.get(rule);
    // Structures may overlap, and the worst of their failures must pass.
    if (!earlier || !isNoWorse({ score, missed }, earlier)) rules.set(rule, { score, missed });
    this.#sources.set(source, rules);
    return true;
  }

  write(path: string): void {
    const sources = sortedByPath(this.#sources).map((
      [source, rules],
    ) => [source, Object.fromEntries(sortedByPath(rules))]);
    Deno.mkdirSync(dirname(path), { recursive: true });
    removeStaged(path);
    replaceFile(path, formatJson({ version: VERSION, global: this.#global, sources: Object.fromEntries(sources) }));
  }
}
