import { slugOf } from "../../system/hashes.ts";
import { formatJson } from "../escape.ts";
import type { Verdict } from "./finding.ts";

/** A GitLab Code Quality report. */
export function formatGitlab({ subjects }: Verdict): string {
  const seen = new Map<string, number>();
  return formatJson(
    subjects.flatMap(({ path, findings, advice }) =>
      findings.map(({ rule, message, lines: [begin, end] = [1, 1] }) => {
        // GitLab follows a finding by its fingerprint and shows equal ones once, so it holds no figure and never repeats.
        const identity = `${rule}\0${path}`;
        seen.set(identity, (seen.get(identity) ?? 0) + 1);
        return {
          description: [message, ...advice].join(". "),
          check_name: rule,
          fingerprint: slugOf(`${identity}\0${seen.get(identity)}`),
          severity: "major",
          location: { path, lines: { begin, end } },
        };
      })
    ),
  );
}
