import type { Verdict } from "./finding.ts";
import { formatGithub } from "./github.ts";
import { formatGitlab } from "./gitlab.ts";
import { formatJunit } from "./junit.ts";
import { formatMarkdown } from "./markdown.ts";

export const FINDING_FORMATS = {
  github: formatGithub,
  markdown: formatMarkdown,
  junit: formatJunit,
  gitlab: formatGitlab,
} satisfies Record<string, (verdict: Verdict) => string>;
