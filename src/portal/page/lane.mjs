// @ts-check
// One lane of a task: its subtasks, and what became of each candidate.
/** @import { CandidateRecord, Subtask, SubtaskStatus } from "../../generate/task_types.ts" */
/** @import { TestVerdict } from "../../vet/results.ts" */
/** @import { ShownTask } from "../model.ts" */
/** @import { Tone } from "./parts.mjs" */
import { percent, plural } from "./figures.mjs";
import { highlight, painted } from "./highlight.mjs";
import { badge, placeholder, printed } from "./parts.mjs";
import { linkTo } from "./route.mjs";
import { box, fragment, h, span, useMemo, useState } from "./view.mjs";

/** @type {Record<SubtaskStatus, [Tone, string]>} */
const STATUSES = {
  pending: ["plain", "Pending"],
  in_progress: ["busy", "In progress"],
  completed: ["good", "Completed"],
  failed: ["bad", "Failed"],
  stuck: ["warn", "Stuck"],
};

/** @type {Record<TestVerdict, [Tone, string]>} */
const VERDICTS = { accept: ["good", "Accepted"], flag: ["warn", "Flagged"], reject: ["bad", "Rejected"] };

/** @param {{ task: ShownTask, lane: string, isAvailable: boolean }} props */
export function Lane({ task, lane, isAvailable }) {
  const subtasks = task.subtasks.filter((subtask) => subtask.lane === lane);
  if (!isAvailable) {
    const offered = task.laneProgress.flatMap(({ lane, isAvailable }) => isAvailable ? [lane] : []).join(" and ");
    return placeholder({ message: `Parity does not offer the ${lane} lane`, hint: `It runs ${offered}.` });
  }
  if (subtasks.length === 0) {
    const isAsked = task.lanes.some((asked) => asked === lane);
    return placeholder({ message: isAsked ? "Nothing is planned in this lane" : "This run did not ask for this lane" });
  }
  return fragment(subtasks.map((subtask) => subtaskCard(subtask, task.candidates)));
}

/** @param {Subtask} subtask @param {readonly CandidateRecord[]} candidates */
function subtaskCard({ id, status, target, description, rationale, note, replans }, candidates) {
  return h(
    "section",
    { key: id, class: "card subtask" },
    box(
      "byline",
      h("h2", null, h("a", { href: linkTo("source", { path: target.split("::")[0] }) }, target)),
      badge(...STATUSES[status]),
      span("muted", replans > 0 ? `${id} · ${plural(replans, "replan")}` : id),
    ),
    h("p", null, description),
    h("p", { class: "muted" }, rationale),
    note && h("p", null, h("b", null, note)),
    candidates.filter(({ subtask }) => subtask === id).map((candidate) =>
      h(Candidate, { key: candidate.id, candidate })
    ),
  );
}

/** @param {{ candidate: CandidateRecord }} props */
export function Candidate({ candidate }) {
  const [isOpen, setIsOpen] = useState(false);
  const { id, path, text, verdict, reasons, stability, addedLines, mutants, relevance, notes, output } = candidate;
  const code = useMemo(
    () => isOpen && highlight(path, text.trimEnd().split(/\r?\n/)).map((runs) => [painted(runs), "\n"]),
    [isOpen, text],
  );
  const answered = mutants.filter(({ status }) => status === "killed" || status === "survived");
  const signals = [
    stability,
    addedLines.length > 0 && `adds ${plural(addedLines.length, "line")} (${percent(candidate.coverageDeltaPct)})`,
    answered.length > 0 &&
    `kills ${answered.filter(({ status }) => status === "killed").length} of ${plural(answered.length, "mutant")}`,
    relevance && `${relevance} relevance`,
  ];
  return h(
    "details",
    { class: "candidate", onToggle: ({ currentTarget }) => setIsOpen(currentTarget.hasAttribute("open")) },
    h(
      "summary",
      null,
      verdict ? badge(...VERDICTS[verdict]) : badge("plain", "Not judged"),
      h("b", null, id),
      span("muted", signals.filter(Boolean).join(" · ")),
      reasons.map((reason) => span("why", reason)),
    ),
    notes && h("p", null, notes),
    h("h3", null, path),
    h("pre", { class: "printed", tabIndex: 0 }, code),
    output && [h("h3", null, "Output"), printed(output)],
  );
}
