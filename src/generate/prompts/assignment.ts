import { linesOf, listLines } from "../../coverage/lines.ts";
import { outlineOf } from "../../syntax/outline.ts";
import type { MutantResult } from "../../vet/results.ts";
import type { Gap } from "../gaps.ts";
import { hunksOf } from "../task/repository.ts";
import type { Snapshot } from "../task/snapshot.ts";
import type { CandidateRecord, Subtask } from "../task_types.ts";
import { joined, mutantsSection, section, sourceSection } from "./material.ts";

/** A subtask, with what it is about. */
export interface Assignment {
  readonly subtask: Subtask;
  readonly gap: Gap;
  /** In the `mutation` lane, the mutants to kill. */
  readonly survivors: readonly MutantResult[];
}

/** What every role is shown of a subtask. */
export async function briefing(
  { subtask, gap, survivors }: Assignment,
  { spec, diff }: Snapshot,
  sourceCharacters = 40_000,
): Promise<string> {
  const symbol = subtask.target.slice(`${gap.path}::`.length);
  const units = (await outlineOf(gap.path, gap.text)).units.filter(({ name }) => `.${name}.`.includes(`.${symbol}.`));
  const lines = [...survivors.map(({ line }) => line), ...units.flatMap(({ body }) => listLines(body))];
  const focus = lines.length > 0 ? linesOf(lines) : undefined;
  return joined(
    section("spec", spec, Infinity),
    sourceSection(gap, sourceCharacters, focus),
    section("diff", hunksOf(diff, gap.path), 8_000, gap.path),
    mutantsSection(survivors),
    section("subtask", subtask.description, Infinity, subtask.target),
  );
}

export function rejectionSections({ text, reasons, output }: CandidateRecord): string {
  return joined(
    section("rejected_test", text, 20_000),
    section("rejection", reasons.join("\n"), 4_000),
    section("output", output, Infinity),
  );
}
