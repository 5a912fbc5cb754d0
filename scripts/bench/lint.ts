// usage: deno run -A scripts/bench/lint.ts [--list] FOLDER...
// How often the flake lint speaks on real suites. `--list` prints each finding with its line, to be judged.
import { basename, join } from "node:path";
import { isInstalledPackages, listFiles, readText } from "../../src/system/files.ts";
import { LINT_RULES, lintTest } from "../../src/vet/lint/lint.ts";
import type { FlakeFinding } from "../../src/vet/results.ts";
import { report } from "./timing.ts";

const TEST = /(^|\/)test_[^/]*\.py$|_test\.py$|([._](test|spec)|(^|\/)test\/[^/]*)\.[cm]?[jt]sx?$/;

export async function benchLint(folders: readonly string[], lists = false): Promise<void> {
  const all: FlakeFinding[][] = [];
  for (const folder of folders) {
    const files: FlakeFinding[][] = [];
    for (const test of listFiles(folder, isInstalledPackages).filter((path) => TEST.test(path))) {
      const text = readText(join(folder, test));
      const findings = await lintTest(test, text);
      files.push(findings);
      if (!lists || findings.length === 0) continue;
      const lines = text.split("\n");
      report(
        test,
        Object.fromEntries(findings.map(({ line, rule }) => [`${line} ${rule}`, lines[line - 1]?.trim() ?? ""])),
      );
    }
    reportRates(basename(folder), files);
    all.push(...files);
  }
  if (folders.length > 1) reportRates("all", all);
}

function reportRates(name: string, files: readonly FlakeFinding[][]): void {
  const rate = (count: number): string => (100 * count / (files.length || 1)).toFixed(1);
  const rows = LINT_RULES.map(({ name: rule }) => {
    const counts = files.map((findings) => findings.filter((finding) => finding.rule === rule).length).filter(Boolean);
    return [rule, `${rate(counts.reduce((sum, count) => sum + count, 0))} findings in ${rate(counts.length)} files`];
  });
  report(`lint on ${name}, for each 100 of its ${files.length} test files`, Object.fromEntries(rows));
}

if (import.meta.main) await benchLint(Deno.args.filter((word) => word !== "--list"), Deno.args.includes("--list"));
