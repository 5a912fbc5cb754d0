import { joinPath } from "../../system/paths.ts";
import { type Ecosystem, lineageOf, type Naming, type Package } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";
import { thresholdsOf, unmeasuredOf } from "../python/coverage.ts";
import { collectedIn, pytestSetting, pytestWords } from "../python/collection.ts";

const DJANGO_TESTS = "**/tests.py";
const AFFIXED = /^([\w-]*)\*([\w-]*)\.py$/;
const REQUIREMENTS = [
  ...["pyproject.toml", "setup.py", "setup.cfg", "Pipfile"],
  ...["requirements.txt", "requirements-dev.txt", "requirements-test.txt"],
];
const COVERAGE_PACKAGE = /(^\s*|["'])(coverage|pytest-cov)\s*([[<>=~!;"']|$)/m;
/** The tools by which a package gets compiled modules, which only its installed copy has. */
const COMPILES = /ext.modules|cython|maturin|meson|scikit.build|setuptools.rust|mypyc|cffi_modules/i;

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
  async setUp(found, samples) {
    const { folder } = found;
    const needsPath = !(await pytestSetting(folder, "pythonpath"))?.text && importsFromSrc(found, samples);
    const env = needsPath ? { PYTHONPATH: joinPath("{project_root}", folder.pathOf("src")) } : {};
    const hasCoverage = lineageOf(found).some(({ folder }) => mentions(folder, REQUIREMENTS, COVERAGE_PACKAGE));
    return {
      test: { runner: "pytest", cwd: folder.path, env },
      thresholds: await thresholdsOf(folder),
      unmeasured: await unmeasuredOf(folder),
      notes: hasCoverage ? [] : ["Measuring needs coverage.py beside pytest: pip install coverage"],
    };
  },
};

/** Whether the tests import a package of `src` by its own name, which else leads to an installed copy or to none. */
function importsFromSrc({ folder, files }: Package, samples: readonly string[]): boolean {
  if (mentions(folder, ["pyproject.toml", "setup.py"], COMPILES)) return false;
  const names = new Set(files.flatMap((path) => /^src\/(\w+)\//.exec(path)?.[1] ?? []));
  const imports = samples.join("\n").matchAll(/^(?:from|import) (\w+)/gm);
  return !folder.has("src/__init__.py") && imports.some(([, name]) => names.has(name!));
}

function mentions(folder: Folder, names: readonly string[], pattern: RegExp): boolean {
  return names.some((name) => pattern.test(folder.text(name)));
}

/** Follows pytest's `python_files`. */
async function namingOf(found: Package): Promise<Naming> {
  const { folder, files } = found;
  const globs = await pytestWords(folder, "python_files");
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
    isCollected: await collectedIn(found),
    ignored: python.ignored.filter((glob) => !isUsed || glob !== DJANGO_TESTS),
  };
}
