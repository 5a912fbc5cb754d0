import { escapeMarkdown } from "../escape.ts";
import { counted } from "../wording.ts";
import type { Subject, Verdict } from "./finding.ts";

/** GitHub refuses a comment of more than 65,536 characters. */
const MAX_TABLE_LENGTH = 60_000;

/** A pull request comment or a job summary. */
export function formatMarkdown({ title, summary, subjects }: Verdict): string {
  const failing = subjects.filter(({ findings }) => findings.length > 0);
  const lines = [`## ${title} ${failing.length > 0 ? "failed" : "passed"}`, "", escapeMarkdown(summary), ""];
  if (failing.length === 0) return lines.join("\n");

  let length = 0;
  const rows = failing.map(formatRow).filter((row) => (length += row.length + 1) <= MAX_TABLE_LENGTH);
  const omitted = failing.length - rows.length;
  const footer = omitted > 0 ? [`Not shown: ${counted(omitted, "more failing file")}.`, ""] : [];
  return [...lines, "| File | Problem | What to do |", "| --- | --- | --- |", ...rows, "", ...footer].join("\n");
}

function formatRow({ path, findings, advice }: Subject): string {
  const cells = [[path], findings.map(({ message }) => message), advice];
  return `| ${cells.map((lines) => lines.map(escapeMarkdown).join("<br>")).join(" | ")} |`;
}
