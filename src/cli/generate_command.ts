import { UsageError } from "../execution/usage_error.ts";
import { applyTask, createTask, rerunTask, type RunOptions, type TaskOptions } from "../generate/generate.ts";
import type { Task, TaskReport } from "../generate/tasks.ts";
import { reportMarkdown } from "../generate/triage/report_markdown.ts";
import { escapeTerminal, formatJson } from "../output/escape.ts";
import type { Paint, Tone } from "../output/style.ts";
import { counted, formatCount } from "../output/wording.ts";
import { FAILURE, SUCCESS } from "./exit_codes.ts";
import { interruptible } from "./interrupt.ts";
import { located } from "./located.ts";
import type { Printer } from "./printer.ts";

const FORMATS = { text: summaryOf, json: formatJson, markdown: reportMarkdown };

type GenerateFlags = TaskOptions & RunOptions & {
  readonly lane?: string[];
  readonly rerun?: string;
  readonly apply?: string;
  readonly format: keyof typeof FORMATS;
};

export async function generateCommand(given: string[], flags: GenerateFlags, printer: Printer): Promise<number> {
  const { rerun, apply, lane: lanes, format } = flags;
  if ((rerun ?? apply) !== undefined && given.length > 0) {
    throw new UsageError("Cannot name paths beside --rerun or --apply, whose task has its own");
  }
  const options = {
    ...flags,
    lanes,
    paths: given.map(located),
    expose: flags.expose?.map(located),
    spec: flags.spec && located(flags.spec),
    onWarning: printer.warn,
  };
  return await interruptible(printer, async (signal) => {
    const show = (task: Task): void => printer.result(FORMATS[format](task.report!, task, printer.paint));
    if (apply !== undefined) return show(await applyTask({ ...options, id: apply, signal })), SUCCESS;
    const pending = await (rerun === undefined ? createTask(options) : rerunTask({ ...options, id: rerun }));
    const task = await pending.run({ ...flags, signal, onLog: (line) => printer.message("quiet", line) });
    show(task);
    if (task.failure) {
      printer.error(task.failure.message, task.failure.hint?.split("\n").map(escapeTerminal).join("\n"));
    }
    return task.state === "done" ? SUCCESS : FAILURE;
  });
}

function summaryOf(
  { kept, rejected, possible_defects: defects, subtasks, tokens, git }: TaskReport,
  task: Task,
  paint: Paint,
): string {
  const lines: (readonly [Tone | undefined, string])[] = [];
  for (const { path, verdict, source, addedLines, mutants, reasons } of kept) {
    const killed = counted(mutants.filter(({ status }) => status === "killed").length, "mutant");
    const gain = `adds ${counted(addedLines.length, "line")} of ${source}, kills ${killed}`;
    lines.push([
      verdict === "accept" ? "good" : "caution",
      `${verdict} ${path}: ${[`${gain}.`, ...reasons].join(" ")}`,
    ]);
  }
  for (const { id, source, notes } of rejected.filter(({ id }) => defects.includes(id))) {
    lines.push(["bad", `possible defect in ${source}: ${id} does not pass. ${notes}`.trim()]);
  }
  const used = `${formatCount(tokens.input + tokens.output)} tokens`;
  const isIdle = task.state === "done" && subtasks.length === 0;
  lines.push([
    "strong",
    isIdle ? "Found nothing to write a test for." : `${kept.length} kept, ${rejected.length} rejected, ${used}.`,
  ]);
  const next = [
    git.files_added.length > 0 && `Added ${counted(git.files_added.length, "file")}.`,
    git.commit_sha && `Committed as ${git.commit_sha}.`,
    git.pr_comment_url && `Commented at ${git.pr_comment_url}`,
    git.commands.length > 0 && "A dry run left these undone:",
    ...git.commands.map((command) => `  ${command}`),
    kept.length > 0 && git.files_added.length === 0 &&
    `Review them in ${task.folder}/tests, and add them with "parity generate --apply ${task.id}".`,
    `Report: ${task.folder}/report.md`,
  ];
  for (const line of next) if (line) lines.push([undefined, line]);
  return lines.map(([tone, line]) => `${paint(tone, escapeTerminal(line))}\n`).join("");
}
