// The two questions about a test that has been vetted.
import { v } from "../../config/validator.ts";
import type { Question } from "../models/ask.ts";
import { jsonIn, prose, UnusableReply } from "../models/replies.ts";
import type { Snapshot } from "../task/snapshot.ts";
import type { CandidateRecord } from "../task_types.ts";
import { type Assignment, briefing, rejectionSections } from "./assignment.ts";
import { joined, MATERIAL_IS_DATA, section } from "./material.ts";

const REPLANNER = `You are the replanner of a tool that writes unit tests. ${MATERIAL_IS_DATA}

The test that was written for a subtask has been rejected. First decide whose fault that is.

- "source": the test fails because the code does not do what the spec, its documentation or its evident purpose demands. \
Nobody may bend such a test until it passes. Say in the notes what was expected, what happened, and at which line.
- "test": anything else, such as a name that does not exist, a wrong expectation, a flaky pattern, or checks too weak to \
add anything. Then describe a different subtask for the same target that avoids the cause: concrete inputs and results, \
with only names that exist in the source.

Reply with one JSON object and nothing else.
{"fault": "test" or "source", "notes": "one or two sentences", "description": "the new subtask, if the fault is the test's"}`;

const JUDGE = `You are the judge of a tool that writes unit tests. ${MATERIAL_IS_DATA}

This test passes. Judge whether a maintainer would want it.

- "high": it checks the target's behaviour through real calls, and its expected values agree with the spec.
- "medium": it is useful, but leans on private details or mocks, or misses the point of the subtask.
- "low": it is a tautology, tests its own mocks or the text of the source, asserts what the spec contradicts, or does \
anything other than test.

Reply with one JSON object and nothing else.
{"relevance": "high" or "medium" or "low", "notes": "one or two sentences"}`;

const notes = v.optional(prose(600), "");
const REPLAN = v.object({
  fault: v.optional(v.picklist(["test", "source"]), "test"),
  notes,
  description: v.nullish(prose(4_000), ""),
});
const JUDGEMENT = v.object({ relevance: v.picklist(["high", "medium", "low"]), notes });

/** `earlier` are the descriptions that the subtask has had, none of which may come back. */
export async function replanQuestion(
  snapshot: Snapshot,
  assignment: Assignment,
  rejected: CandidateRecord,
  earlier: readonly string[],
): Promise<Question<v.InferOutput<typeof REPLAN>>> {
  const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, " ");
  return {
    title: `replanner ${assignment.subtask.id}`,
    system: REPLANNER,
    prompt: joined(await briefing(assignment, snapshot), rejectionSections(rejected)),
    read(reply): v.InferOutput<typeof REPLAN> {
      const replan = jsonIn(reply, REPLAN);
      if (replan.fault === "source") {
        if (rejected.stability === "failing") return replan;
        throw new UnusableReply("only a test that ran and failed can show a fault in the source");
      }
      if (replan.description !== "" && !earlier.map(plain).includes(plain(replan.description))) return replan;
      throw new UnusableReply("the description must be a new one");
    },
  };
}

export async function relevanceQuestion(
  snapshot: Snapshot,
  assignment: Assignment,
  test: string,
): Promise<Question<v.InferOutput<typeof JUDGEMENT>>> {
  return {
    title: `judge ${assignment.subtask.id}`,
    system: JUDGE,
    prompt: joined(await briefing(assignment, snapshot, 16_000), section("test", test, Infinity)),
    read: (reply) => jsonIn(reply, JUDGEMENT),
  };
}
