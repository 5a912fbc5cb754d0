import { escapeAnnotation, escapeAnnotationProperty, escapeTerminal } from "../escape.ts";
import type { Subject, Verdict } from "./finding.ts";

/** Workflow commands, which GitHub Actions shows as annotations. `cautions` fail nothing. */
export function formatGithub({ title, summary, subjects }: Verdict, cautions: readonly Subject[] = []): string {
  const annotate = (level: string, { path, findings, advice }: Subject): string[] =>
    findings.map(({ rule, message, lines: [line, endLine] = [1, 1] }) => {
      const properties = Object.entries({ file: path, line, endLine, title: `${title}: ${rule}` })
        .map(([name, value]) => `${name}=${escapeAnnotationProperty(String(value))}`);
      const text = escapeAnnotation([message, ...advice].map(escapeTerminal).join("\n"));
      return `::${level} ${properties.join(",")}::${text}`;
    });
  return [
    ...cautions.flatMap((subject) => annotate("warning", subject)),
    ...subjects.flatMap((subject) => annotate("error", subject)),
    `${title}: ${summary}\n`,
  ].join("\n");
}
