import type { CheckReport, RuleReport, SourceReport } from "../check/report.ts";

/** The PHP Parity gives no global figure for these unless a minimum is set, and programs rely on the document. */
const FORMATS_WITHOUT_GLOBAL = ["clover", "cobertura"];

/** The document that `--format=json` prints. */
export function checkDocument({ passed, format, global, structures }: CheckReport): object {
  return {
    passed,
    global_coverage: global.minimum === undefined && FORMATS_WITHOUT_GLOBAL.includes(format) ? null : global.percent,
    min_coverage_global: global.minimum ?? null,
    structures: structures.map(({ name, sourcePath, testPath, sources }) => ({
      name,
      source_path: sourcePath,
      test_path: testPath,
      files: sources.map(sourceDocument),
    })),
  };
}

function sourceDocument({ source, test, owners, passed, rules, advice, tests }: SourceReport): object {
  const byRule = new Map<string, RuleReport>();
  // A rule that is listed twice shows its failure.
  for (const result of rules) if (byRule.get(result.rule)?.passed ?? true) byRule.set(result.rule, result);
  const results = [...byRule].map(([rule, { passed, value, error, baselined }]) => {
    return [rule, { passed, value, error: error ?? null, baselined }];
  });
  return {
    source,
    test,
    passed,
    rules: Object.fromEntries(results),
    ...owners.length > 1 && { owners },
    ...tests && { tests, advice },
  };
}
