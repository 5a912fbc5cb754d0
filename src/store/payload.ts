import { keyOf, v } from "../config/validator.ts";
import { countLines, isLineNumber, linesOf } from "../coverage/lines.ts";
import { type FileLines, mergeFileLines } from "../coverage/model.ts";
import { shortened } from "../output/wording.ts";
import { ParityError } from "../system/errors.ts";
import { fingerprintOf } from "../system/hashes.ts";
import { isMapping } from "../system/json.ts";
import { type InputKind, inputName } from "./inputs.ts";
import { type Outcome, OUTCOMES, type Run } from "./run.ts";

/** One run's results, as another tool reports them. */
export interface RunPayload {
  /** The version of this format. */
  readonly version: 1;
  /** Unique to the run. A second payload with the same id is a duplicate. */
  readonly runId: string;
  /** Whatever tells machines apart. Only its fingerprint is stored. */
  readonly environment?: Readonly<Record<string, unknown>> | undefined;
  /** Names the inputs, as a commit does. Different outcomes for one revision and environment make a test flaky. */
  readonly revision?: string | undefined;
  /** Paths are relative to the project root, or absolute. */
  readonly results: readonly {
    readonly test: string;
    readonly status: Outcome;
    readonly durationMs?: number | undefined;
    readonly coverage?: readonly { readonly path: string; readonly coveredLines: readonly number[] }[] | undefined;
    readonly inputs?: readonly { readonly kind: InputKind; readonly name: string }[] | undefined;
  }[];
}

const INPUT_KINDS: readonly InputKind[] = ["file", "directory", "env", "module"];
const MAX_DEPTH = 100;
const NAME = "a string of 1 to 4,096 characters";
const name = v.custom<string>((value) => typeof value === "string" && /^(?=.*\S)[^\0]{1,4096}$/s.test(value), NAME);
const mapping = <Entries extends v.ObjectEntries>(entries: Entries) => v.object(entries, "a mapping");
const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, "a list");

const schema = mapping({
  version: v.literal(1, "1"),
  runId: name,
  environment: v.nullish(
    v.custom<Record<string, unknown>>(
      (value) => isMapping(value) && isShallow(value),
      `a mapping of at most ${MAX_DEPTH} levels`,
    ),
  ),
  revision: v.nullish(name),
  results: list(mapping({
    test: name,
    status: v.picklist(OUTCOMES, "pass, fail, error or skip"),
    durationMs: v.nullish(
      v.custom<number>((ms) => typeof ms === "number" && ms >= 0 && ms < 1e12, "a number from 0 up"),
    ),
    coverage: v.nullish(list(mapping({
      path: name,
      coveredLines: v.custom<number[]>(
        (all) => Array.isArray(all) && all.every(isLineNumber),
        "a list of line numbers",
      ),
    }))),
    inputs: v.nullish(list(mapping({ kind: v.picklist(INPUT_KINDS, "file, directory, env or module"), name }))),
  })),
});

/** Checks a payload whole. `pathOf` gives the project path of a path as the payload spells it. `origin` is for messages. */
export function runOfPayload(payload: unknown, pathOf: (spelled: string) => string, origin = "the payload"): Run {
  const parsed = v.safeParse(schema, payload);
  if (!parsed.success) {
    const problems = parsed.issues.map(({ path, message, input }) =>
      `${keyOf(path) || "it"} ${input === undefined ? "is missing" : `must be ${message}`}`
    );
    const lacksId = parsed.issues.some(({ path }) => keyOf(path) === "runId");
    throw new ParityError(`Cannot ingest ${origin}: ${shortened(problems, 5).join("; ")}`, {
      hint: lacksId
        ? 'Give each run a unique "runId", or pass --run-id: it keeps a run from counting twice.'
        : undefined,
    });
  }
  const { runId, revision, results } = parsed.output;
  const environment = fingerprintOf(parsed.output.environment ?? {});
  return {
    runId,
    environment,
    results: results.map(({ test, status, durationMs, coverage, inputs }) => {
      const files = new Map<string, FileLines>();
      for (const { path, coveredLines } of coverage ?? []) {
        const covered = linesOf(coveredLines);
        const lines = { executableCount: countLines(covered), covered };
        if (covered.length > 0) files.set(pathOf(path), mergeFileLines(files.get(pathOf(path)), lines));
      }
      const named = (isModule: boolean): string[] =>
        (inputs ?? []).filter(({ kind }) => (kind === "module") === isModule)
          // A careless tool may send `NAME=value`, and no value may be stored.
          .map(({ kind, name }) => inputName(kind, kind === "env" ? name.split("=")[0]! : pathOf(name)));
      const evidence = { edges: { loaded: named(true), read: named(false) }, lines: [...files] };
      return {
        test: pathOf(test),
        status,
        durationMs: durationMs ?? 0,
        inputs: revision ? fingerprintOf([environment, revision]) : undefined,
        evidence: files.size > 0 || inputs?.length ? evidence : undefined,
      };
    }),
  };
}

function isShallow(value: unknown, levels = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1));
}
