import type { Ecosystem, Naming, Package } from "../ecosystem.ts";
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

const DJANGO_TESTS = "**/tests.py";
const AFFIXED = /^([\w-]*)\*([\w-]*)\.py$/;

export const python: Ecosystem = {
  name: "Python",
  manifests: ["pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "tox.ini", "Pipfile", "requirements.txt"],
  extensions: [".py"],
  affixes: [{ prefix: "test_", suffix: "" }, { prefix: "", suffix: "_test" }],
  testFolders: ["**/tests", "**/test", "testing"],
  ignored: [
    ...["**/conftest.py", DJANGO_TESTS, "**/migrations", "setup.py", "noxfile.py", "manage.py"],
    ...["build", "dist", "scripts", "benchmarks", "doc", "docs"],
  ],
  sourceFolders: ["src", "*", ""],
  needsNoManifest: true,
  namingOf,
  isNestedPackage: (folder) => !folder.has("__init__.py") && !/(^|\/)(tests?|testing|src)$/.test(folder.path),
  setUp: async ({ folder }) => ({
    test: { runner: "pytest", cwd: folder.path },
    thresholds: await thresholdsOf(folder),
  }),
};

/** Follows pytest's `python_files`. */
async function namingOf({ folder, files }: Package): Promise<Naming> {
  const globs = (await pytestSetting(folder, "python_files"))?.text.match(/\S+/g) ?? [];
  const affixes = globs.flatMap((glob) => {
    const [, prefix, suffix] = glob.match(AFFIXED) ?? [];
    return prefix === undefined || suffix === undefined ? [] : { prefix, suffix };
  });
  const otherTests = globs.filter((glob) => !AFFIXED.test(glob)).map((glob) => `**/${glob}`);
  // A tests.py that has a test of its own is a source.
  const isUsed = otherTests.includes(DJANGO_TESTS) || files.some((path) => /(^|\/)test_tests\.py$/.test(path));
  return {
    affixes: affixes.length > 0 ? affixes : python.affixes,
    otherTests,
    ignored: python.ignored.filter((glob) => !isUsed || glob !== DJANGO_TESTS),
  };
}

async function thresholdsOf(folder: Folder): Promise<Threshold[]> {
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

async function pytestSetting(folder: Folder, key: string): Promise<{ file: string; text: string } | undefined> {
  for (const [name, ...keys] of PYTEST_CONFIGS) {
    const section = await folder.value(name, ...keys);
    if (section) return { file: folder.pathOf(name), text: [valueAt(section, key) ?? []].flat().join(" ") };
  }
  return undefined;
}
