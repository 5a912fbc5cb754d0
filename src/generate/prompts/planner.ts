import { v } from "../../config/validator.ts";
import type { Gap } from "../gaps.ts";
import type { Question } from "../models/ask.ts";
import { jsonIn, prose, UnusableReply } from "../models/replies.ts";
import type { Snapshot } from "../task/snapshot.ts";
import { hunksOf } from "../task/repository.ts";
import { joined, MATERIAL_IS_DATA, section, sourceSection } from "./material.ts";

const SOURCES_CHARACTERS = 90_000;
const DIFFS_CHARACTERS = 30_000;

const SYSTEM = `You are the planner of a tool that writes unit tests. ${MATERIAL_IS_DATA}

Split the work into subtasks. Each becomes one new test file, written by someone who sees one source, the spec and your \
description, and nothing else. A file is kept only if it passes, and if it runs lines that the existing tests miss or \
catches a fault that they let through.

- Start from what the spec demands and what the diff changed. Then take the missed lines that matter most: branches, \
boundaries and error paths.
- Give each subtask one function or class, or a few that belong together. No two may cover the same lines. Prefer few \
subtasks, and plan at most 15.
- In the description, list the cases: concrete inputs, and the result that each must have. Take results from the spec \
where it speaks, even if the code does otherwise. Name only what exists in the source.
- Tests have no network, and cannot write to the project. Leave out what cannot be tested so.

Reply with one JSON object and nothing else. The list is empty if nothing is worth a test.
{"subtasks": [{"target": "PATH::SYMBOL", "description": "the cases", "rationale": "which criterion, change or lines"}]}`;

const PLAN = v.object({
  subtasks: v.array(v.object({ target: prose(300), description: prose(4_000), rationale: v.optional(prose(600), "") })),
});

/** One subtask as the planner gave it, for one of the sources that it was shown. */
export interface Planned {
  readonly gap: Gap;
  readonly target: string;
  readonly description: string;
  readonly rationale: string;
}

export function planQuestion(gaps: readonly Gap[], { spec, diff }: Snapshot): Question<Planned[]> {
  const share = (characters: number): number => Math.floor(characters / gaps.length);
  const paths = gaps.map(({ path }) => path).join(", ");
  return {
    title: "planner",
    system: SYSTEM,
    prompt: joined(
      section("spec", spec, Infinity),
      ...gaps.flatMap((gap) => [
        sourceSection(gap, share(SOURCES_CHARACTERS)),
        section("diff", hunksOf(diff, gap.path), share(DIFFS_CHARACTERS), gap.path),
      ]),
      `Plan the tests. PATH is one of: ${paths}`,
    ),
    read: (reply) =>
      jsonIn(reply, PLAN).subtasks.map((planned) => {
        const gap = gaps.find(({ path }) => `${planned.target}::`.startsWith(`${path}::`));
        if (!gap) throw new UnusableReply(`the path of ${JSON.stringify(planned.target)} is none of: ${paths}`);
        if (planned.description === "") throw new UnusableReply("a description is empty");
        return { ...planned, gap };
      }),
  };
}
