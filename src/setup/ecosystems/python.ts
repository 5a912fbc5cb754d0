import type { Ecosystem } from "../ecosystem.ts";
import { type Folder, valueAt } from "../folder.ts";
import type { Threshold } from "../thresholds.ts";

/** Where coverage.py looks for a section, in its order. The first file with any of them holds. */
const COVERAGE_CONFIGS: readonly (readonly [string, (section: string) => string[]])[] = [
  [".coveragerc", (section) => [section]],
  [".coveragerc", (section) => [`coverage:${section}`]],
  ["setup.cfg", (section) => [`coverage:${section}`]],
  ["tox.ini", (section) => [`coverage:${section}`]],
  ["pyproject.toml", (section) => ["tool", "coverage", section]],
];
const PYTEST_CONFIGS: readonly (readonly [string, ...string[]])[] = [
  ["pytest.toml", "pytest"],
  ["pytest.ini", "pytest"],
  ["pyproject.toml", "tool", "pytest", "ini_options"],
  ["pyproject.toml", "tool", "pytest"],
  ["tox.ini", "pytest"],
  ["setup.cfg", "tool:pytest"],
];

export const python: Ecosystem = {
  name: "Python",
  manifests: ["pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "tox.ini", "Pipfile", "requirements.txt"],
  extensions: [".py"],
  affixes: [{ prefix: "test_", suffix: "" }, { prefix: "", suffix: "_test" }],
  testFolders: ["**/tests", "**/test", "testing"],
  ignored: [
    ...["**/conftest.py", "**/tests.py", "**/migrations", "setup.py", "noxfile.py", "manage.py"],
    ...["build", "dist", "scripts", "benchmarks", "doc", "docs"],
  ],
  sourceFolders: ["src", "*", ""],
  isNestedPackage: (folder) => !folder.has("__init__.py") && !/(^|\/)(tests?|testing|src)$/.test(folder.path),
  setUp: async ({ folder }) => ({
    test: { runner: "pytest", cwd: folder.path },
    thresholds: await thresholdsOf(folder),
  }),
};

async function thresholdsOf(folder: Folder): Promise<Threshold[]> {
  const [coverage, pytest] = [await coverageConfig(folder), await pytestOptions(folder)];
  const hasBranches = /--cov-branch\b/.test(pytest?.options ?? "") ||
    /^(true|yes|on|1)$/i.test(String(valueAt(coverage?.run, "branch")));
  const obstacle = hasBranches ? "it counts branches too, and Parity measures only lines" : undefined;
  const option = pytest?.options.match(/--cov-fail-under[=\s]+([\d.]+)/)?.[1];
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

async function pytestOptions(folder: Folder): Promise<{ file: string; options: string } | undefined> {
  for (const [name, ...keys] of PYTEST_CONFIGS) {
    const section = await folder.value(name, ...keys);
    if (section) return { file: folder.pathOf(name), options: [valueAt(section, "addopts") ?? []].flat().join(" ") };
  }
  return undefined;
}
