import { escapeXml } from "../escape.ts";
import type { Subject, Verdict } from "./finding.ts";

/** JUnit XML: a suite for each group, and a case for each file. */
export function formatJunit({ title, subjects }: Verdict): string {
  const suites = [...Map.groupBy(subjects, ({ group }) => group)].flatMap(([group, members]) => [
    `  <testsuite name="${escapeXml(group)}" ${totals(members)}>`,
    ...members.map(formatCase),
    "  </testsuite>",
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="${escapeXml(title)}" ${totals(subjects)}>`,
    ...suites,
    "</testsuites>\n",
  ].join("\n");
}

function totals(subjects: readonly Subject[]): string {
  return `tests="${subjects.length}" failures="${subjects.filter(({ findings }) => findings.length > 0).length}"`;
}

function formatCase({ group, path, findings, advice }: Subject): string {
  const opening = `    <testcase name="${escapeXml(path)}" classname="${escapeXml(group)}" file="${escapeXml(path)}"`;
  if (findings.length === 0) return `${opening}/>`;
  const messages = findings.map(({ message }) => message);
  const type = escapeXml(findings.map(({ rule }) => rule).join(", "));
  const body = [...messages, ...advice].map(escapeXml).join("\n");
  return `${opening}>
      <failure type="${type}" message="${escapeXml(messages.join("; "))}">${body}</failure>
    </testcase>`;
}
