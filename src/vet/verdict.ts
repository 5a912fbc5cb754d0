import { percentOf } from "../coverage/model.ts";
import { counted } from "../output/wording.ts";
import { canMutate } from "../syntax/mutation/mutants.ts";
import type { MutantStatus, Signals, TestVerdict, VettedTest } from "./results.ts";

/** One cause of a verdict. */
export interface Reason {
  readonly verdict: Exclude<TestVerdict, "accept">;
  readonly rule: string;
  readonly message: string;
  readonly line?: number;
}

export function judged(signals: Signals): VettedTest {
  const reasons = reasonsOf(signals);
  const mutants = tally(signals);
  const conclusive = mutants.killed + mutants.survived;
  const { test, ...rest } = signals;
  return {
    test,
    verdict: reasons[0]?.verdict ?? "accept",
    reasons: reasons.map(({ message }) => message),
    mutants,
    score: conclusive > 0 ? percentOf(mutants.killed, conclusive) : null,
    ...rest,
  };
}

/** A test without a score has nothing to be held to. */
export function isBelow({ score }: VettedTest, minScore = 0): boolean {
  return score !== null && score < minScore;
}

/** The gravest come first. */
export function reasonsOf(signals: Signals): Reason[] {
  const reasons = [
    ...signals.preflight.map(({ line, message }): Reason => (
      { verdict: "reject", rule: "pre-flight", message: `Pre-flight failed at line ${line}: ${message}`, line }
    )),
    ...signals.lint.map(({ rule, severity, line, message }): Reason => (
      { verdict: severity === "high" ? "reject" : "flag", rule, message: `Line ${line} (${rule}): ${message}`, line }
    )),
    ...signals.stability === "stable" ? mutationReasons(signals) : stabilityReasons(signals),
  ];
  return reasons.sort((left, right) => Number(left.verdict === "flag") - Number(right.verdict === "flag"));
}

function stabilityReasons({ stability, owns, timedOutAfter }: Signals): Reason[] {
  if (stability === null) return [];
  const rule = "stability";
  if (stability === "flaky") return [{ verdict: "flag", rule, message: "It is flaky: of three runs, some failed." }];
  const fact = timedOutAfter ? `It timed out after ${counted(timedOutAfter, "second")}` : "It fails on every run";
  const message = `${fact}: a possible defect in ${owns.join(", ") || "the code that it calls"}, or in the test.`;
  return [{ verdict: "reject", rule, message }];
}

function mutationReasons(signals: Signals): Reason[] {
  const { owns, covered, tried, availableMutants } = signals;
  const { killed, survived, timedOut, invalid, unsure } = tally(signals);
  const flag = (message: string): Reason[] => [{ verdict: "flag", rule: "mutation", message }];
  if (unsure > 0) {
    return flag(`It stopped passing without any mutant, so ${counted(unsure, "mutant")} could not be tried.`);
  }
  if (killed > 0) return [];
  if (survived > 0) {
    const sample = tried.length < availableMutants ? `, in a sample from ${availableMutants}` : "";
    const message = `It killed no mutant: ${survived} survived${sample}.`;
    return [{ verdict: "reject", rule: "mutation", message }];
  }
  if (tried.length > 0) return flag(`No mutant gave an answer: ${timedOut} timed out and ${invalid} did not load.`);
  if (availableMutants > 0) return flag("Nothing to mutate: it executes none of the mutants that were asked for.");
  const executed = owns.length > 0 ? owns.filter((source) => Object.hasOwn(covered, source)) : Object.keys(covered);
  if (executed.length > 0 && !executed.some(canMutate)) {
    return flag(`Nothing to mutate: Parity has no mutators for the language of ${executed[0]}.`);
  }
  const place = owns.join(", ") || "the functions of any source";
  const executes = owns.length > 0 && executed.length > 0;
  return flag(`Nothing to mutate: it executes ${executes ? "no code that has a mutant" : "no line"} in ${place}.`);
}

function tally({ tried }: Signals): Record<MutantStatus, number> {
  const counts = { killed: 0, survived: 0, timedOut: 0, invalid: 0, unsure: 0 };
  for (const { status } of tried) counts[status]++;
  return counts;
}
