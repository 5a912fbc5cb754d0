import { formatLines, linesOf } from "../../coverage/lines.ts";
import { escapeMarkdown as text, escapeTerminal } from "../../output/escape.ts";
import { counted, formatCount } from "../../output/wording.ts";
import type { CandidateRecord, TaskReport } from "../task_types.ts";

const LANE_COLUMNS = ["Lane", "Written", "Accepted", "Flagged", "Rejected", "Coverage added", "Mutants killed"];

/** `report.md`, which is also the comment on a pull request. Nothing that a model or a test wrote is markup in it. */
export function reportMarkdown(report: TaskReport): string {
  const { task_id: id, status, failure, kept, rejected, possible_defects: defects, subtasks, tokens, git } = report;
  const lanes = Object.entries(report.lane_results).map(([lane, counts]) => [
    lane,
    ...[counts.tests_generated, counts.tests_accepted, counts.tests_flagged, counts.tests_rejected].map(String),
    `${counts.coverage_delta_pct}%`,
    String(counts.mutate_probe_killed),
  ]);
  const unfinished = subtasks.filter(({ status }) => status !== "completed");
  const blocks = [
    `# Generated tests: ${text(id)}`,
    `Status: **${text(status)}**. ${counted(kept.length, "test")} kept, ${counted(defects.length, "possible defect")}.`,
    failure ? `> ${text(`${failure.message}. ${failure.hint ?? ""}`.trim())}` : "",
    table(LANE_COLUMNS, lanes),
    titled(
      "Kept tests",
      table(["Test", "Source", "Verdict", "Lines added", "Mutants killed", "Notes"], kept.map(keptRow)),
    ),
    titled("Possible defects", rejected.filter(({ id }) => defects.includes(id)).map(defect).join("\n\n")),
    titled("Rejected", list(rejected.map(({ id, source, reasons }) => `${id} for ${source}: ${reasons.join(" ")}`))),
    titled(
      "Unfinished",
      list(unfinished.map(({ id, target, status, note = "" }) => `${id} for ${target}: ${status}. ${note}`)),
    ),
    titled("Notices", list(report.notices)),
    titled(
      "Delivery",
      list([
        ...git.files_added.map((path) => `Added ${path}`),
        ...git.commit_sha ? [`Committed as ${git.commit_sha}`] : [],
      ]),
    ),
    `${counted(tokens.calls, "model call")} used ${formatCount(tokens.input)} input and ${
      formatCount(tokens.output)
    } ` +
    `output tokens, of a budget of ${formatCount(tokens.budget)}. A model wrote these tests: review them.`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function keptRow({ path, source, verdict, addedLines, coverageDeltaPct, mutants, reasons }: CandidateRecord): string[] {
  const lines = addedLines.length > 0 ? `${formatLines(linesOf(addedLines))} (+${coverageDeltaPct}%)` : "none";
  const killed = mutants.filter(({ status }) => status === "killed").length;
  const survived = mutants.filter(({ status }) => status === "survived").length;
  return [path, source, String(verdict), lines, `${killed} of ${killed + survived}`, reasons.join(" ")];
}

function defect({ id, source, reasons, notes, text: code, output }: CandidateRecord): string {
  const words = text([...reasons, ...notes ? [`A model's view: ${notes}`] : []].join(" "));
  const blocks = [`### ${text(`${source} (${id})`)}`, words, "The test:", verbatim(code)];
  return [...blocks, ...output ? ["Its output:", verbatim(output)] : []].join("\n\n");
}

/** An indented block, which no content can end. */
function verbatim(content: string): string {
  return content.trimEnd().split("\n").map((line) => `    ${escapeTerminal(line.replaceAll("\t", "  "))}`.trimEnd())
    .join("\n");
}

function titled(title: string, body: string): string {
  return body && `## ${title}\n\n${body}`;
}

function list(items: readonly string[]): string {
  return items.map((item) => `- ${text(item.trim())}`).join("\n");
}

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return "";
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.map(text).join(" | ")} |`).join("\n");
}
