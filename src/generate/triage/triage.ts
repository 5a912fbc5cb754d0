import { percentOf } from "../../coverage/model.ts";
import type { CandidateRecord, Lane, LaneResult, Subtask, TaskReport } from "../task_types.ts";
import { likenessOf } from "./likeness.ts";

const UNVETTED = "The task ended before it was vetted.";

export type Triage = Pick<TaskReport, "kept" | "rejected" | "possible_defects">;

export function isKept({ verdict }: CandidateRecord): boolean {
  return verdict === "accept" || verdict === "flag";
}

/** Ranks the candidates, which come in the order of the plan, and keeps the best of those that are alike. */
export async function triage(candidates: readonly CandidateRecord[]): Promise<Triage> {
  const ranked = candidates.filter(isKept).sort((left, right) =>
    Number(left.verdict === "flag") - Number(right.verdict === "flag") ||
    right.coverageDeltaPct - left.coverageDeltaPct || right.newKills.length - left.newKills.length
  );
  const best = new Map<string, CandidateRecord>();
  const originals = new Map<CandidateRecord, string>();
  for (const candidate of ranked) {
    const original = best.getOrInsert(await likenessOf(candidate), candidate);
    if (original !== candidate) originals.set(candidate, original.id);
  }
  const rejected = candidates.flatMap((candidate): CandidateRecord[] => {
    const duplicateOf = originals.get(candidate);
    if (duplicateOf) return [{ ...candidate, verdict: "reject", duplicateOf, reasons: [`It repeats ${duplicateOf}.`] }];
    if (candidate.verdict === null) return [{ ...candidate, verdict: "reject", reasons: [UNVETTED] }];
    return isKept(candidate) ? [] : [candidate];
  });
  const failing = rejected.filter(({ stability }) => stability === "failing");
  return { kept: [...best.values()], rejected, possible_defects: failing.map(({ id }) => id) };
}

/** `executableCount` is that of all the sources in hand. */
export function laneResult(
  lane: Lane,
  { kept, rejected }: Triage,
  subtasks: readonly Subtask[],
  executableCount: number,
): LaneResult {
  const own = kept.filter((candidate) => candidate.lane === lane);
  const all = [...own, ...rejected.filter((candidate) => candidate.lane === lane)];
  const replanned = new Set(
    subtasks.flatMap(({ id, replans }) => Array.from({ length: replans }, (_, index) => `${id}.${index + 1}`)),
  );
  const lines = new Set(own.flatMap(({ source, addedLines }) => addedLines.map((line) => `${source}:${line}`)));
  const kills = own.flatMap(({ mutants }) => mutants).filter(({ status }) => status === "killed");
  return {
    tests_generated: all.length,
    tests_accepted: own.filter(({ verdict }) => verdict === "accept").length,
    tests_flagged: own.filter(({ verdict }) => verdict === "flag").length,
    tests_rejected: all.length - own.length,
    coverage_delta_pct: lines.size > 0 ? percentOf(lines.size, executableCount) : 0,
    flake_warnings: all.flatMap(({ lint }) => lint).length,
    hallucination_replans: all.filter(({ id, isHallucinated }) => isHallucinated && replanned.has(id)).length,
    mutate_probe_killed: new Set(kills.map(({ id }) => id)).size,
  };
}
