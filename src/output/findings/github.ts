import { escapeAnnotation, escapeAnnotationProperty, escapeTerminal } from "../escape.ts";
import type { Verdict } from "./finding.ts";

/** Workflow commands, which GitHub Actions shows as annotations. */
export function formatGithub({ title, summary, subjects }: Verdict): string {
  const annotations = subjects.flatMap(({ path, findings, advice }) =>
    findings.map(({ rule, message, lines: [line, endLine] = [1, 1] }) => {
      const properties = Object.entries({ file: path, line, endLine, title: `${title}: ${rule}` })
        .map(([name, value]) => `${name}=${escapeAnnotationProperty(String(value))}`);
      return `::error ${properties.join(",")}::${
        escapeAnnotation([message, ...advice].map(escapeTerminal).join("\n"))
      }`;
    })
  );
  return [...annotations, `${title}: ${summary}`, ""].join("\n");
}
