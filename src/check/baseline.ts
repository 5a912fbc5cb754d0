import { dirname } from "node:path";
import { formatJson } from "../output/escape.ts";
import { ParityError } from "../system/errors.ts";
import { isFile, replaceFile } from "../system/files.ts";
import { isMapping, readJsonObject } from "../system/json.ts";
import { sortedByPath } from "../system/paths.ts";

const VERSION = 1;
const HINT = 'Restore it, or write it again with "--update-baseline".';

/** A failure's score, or `null` for a rule that has none. */
type Score = number | null;

/** Known failures, which pass as long as they get no worse. */
export interface Baseline {
  toleratesGlobal(percent: number): boolean;
  tolerates(source: string, rule: string, score: number | undefined): boolean;
}

/** The baseline in a file. With no file, it tolerates nothing. */
export function readBaseline(path: string): Baseline {
  const { version, global = null, sources } = isFile(path)
    ? readJsonObject(path, HINT)
    : { version: VERSION, sources: {} };
  const isScore = (value: unknown): value is Score => value === null || typeof value === "number";
  const isEntry = (value: unknown): boolean => isMapping(value) && Object.values(value).every(isScore);
  if (version !== VERSION || !isScore(global) || !isMapping(sources) || !Object.values(sources).every(isEntry)) {
    throw new ParityError(`Cannot read ${path}: it is not a baseline of version ${VERSION}`, { hint: HINT });
  }
  const known = new Map(
    Object.entries(sources).map(([source, rules]) => [source, new Map<string, Score>(Object.entries(rules!))]),
  );
  return {
    toleratesGlobal: (percent) => global !== null && percent >= global,
    tolerates(source, rule, score) {
      const rules = known.get(source);
      const recorded = rules?.get(rule);
      // A source's first test is progress, however little it covers.
      if (recorded === undefined) return rule === "matched-coverage" && !!rules?.has("test-exists");
      return recorded === null || (score !== undefined && score >= recorded);
    },
  };
}

/** A baseline in the making: it tolerates every failure that it is shown, and notes it. */
export class BaselineRecorder implements Baseline {
  readonly #sources = new Map<string, Map<string, Score>>();
  #global: number | undefined;

  toleratesGlobal(percent: number): boolean {
    this.#global = percent;
    return true;
  }

  tolerates(source: string, rule: string, score: number | undefined): boolean {
    const rules = this.#sources.get(source) ?? new Map<string, Score>();
    // Structures may overlap, and the worst of their scores must pass.
    rules.set(rule, score === undefined ? null : Math.min(score, rules.get(rule) ?? Infinity));
    this.#sources.set(source, rules);
    return true;
  }

  write(path: string): void {
    const sources = sortedByPath(this.#sources).map((
      [source, rules],
    ) => [source, Object.fromEntries(sortedByPath(rules))]);
    Deno.mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, formatJson({ version: VERSION, global: this.#global, sources: Object.fromEntries(sources) }));
  }
}
