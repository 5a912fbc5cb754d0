import type { Unmeasured } from "../ecosystem.ts";
import { type Folder, stringsAt, valueAt } from "../folder.ts";
import type { Threshold } from "../thresholds.ts";
import { pytestSetting } from "./collection.ts";

/** Where coverage.py looks for a section, in its order. The first file with any of them holds. */
const COVERAGE_CONFIGS: readonly (readonly [string, (section: string) => string[]])[] = [
  [".coveragerc", (section) => [section]],
  [".coveragerc", (section) => [`coverage:${section}`]],
  ["setup.cfg", (section) => [`coverage:${section}`]],
  ["tox.ini", (section) => [`coverage:${section}`]],
  ["pyproject.toml", (section) => ["tool", "coverage", section]],
];

/** In `omit`, a star at either end stands for any number of folders. */
export async function unmeasuredOf(folder: Folder): Promise<Unmeasured | undefined> {
  const config = await coverageConfig(folder);
  const patterns = [config?.run, config?.report].flatMap((section) => stringsAt(section, "omit"));
  const globs = patterns.flatMap((text) => text.match(/[^\s,]+/g) ?? [])
    .map((pattern) => pattern.replace(/\/\*$/, "").replace(/^\*\/|^(?=[^/]*\*[^/]*$)/, "**/"));
  return config && { file: config.file, folder: folder.path, globs };
}

export async function thresholdsOf(folder: Folder): Promise<Threshold[]> {
  const [coverage, pytest] = [await coverageConfig(folder), await pytestSetting(folder, "addopts")];
  const hasBranches = /--cov-branch\b/.test(pytest?.text ?? "") ||
    /^(true|yes|on|1)$/i.test(String(valueAt(coverage?.run, "branch")));
  const obstacle = hasBranches ? "it counts branches too, and Parity measures only lines" : undefined;
  const option = pytest?.text.match(/--cov-fail-under[=\s]+([\d.]+)/)?.[1];
  if (option) return [{ file: pytest!.file, key: "--cov-fail-under", value: option, obstacle }];
  const value = valueAt(coverage?.report, "fail_under");
  return value === undefined ? [] : [{ file: coverage!.file, key: "fail_under", value, obstacle }];
}

async function coverageConfig(folder: Folder): Promise<{ file: string; run: unknown; report: unknown } | undefined> {
  for (const [name, keysOf] of COVERAGE_CONFIGS) {
    const [run, report] = [await folder.value(name, ...keysOf("run")), await folder.value(name, ...keysOf("report"))];
    if (run || report) return { file: folder.pathOf(name), run, report };
  }
  return undefined;
}
