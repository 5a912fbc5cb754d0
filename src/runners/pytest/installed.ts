import { delimiter, dirname, join, resolve } from "node:path";
import { launch } from "../../execution/launch.ts";
import { runnerVariable } from "../../execution/test_variables.ts";
import { unlessMissing } from "../../system/errors.ts";
import { entriesOf, readText } from "../../system/files.ts";
import { fingerprintOf } from "../../system/hashes.ts";
import { sortedPaths } from "../../system/paths.ts";
import { platform } from "../../system/platform/platform.ts";
import type { Environment, RunnerPlace } from "../runner.ts";
import { findEnvironment } from "./environment.ts";

/** What Python, pytest and coverage.py read for themselves, and that can change an outcome or a line. */
export const VARIABLES: readonly string[] = `TZ LANG LANGUAGE LC_ALL LC_COLLATE LC_CTYPE LC_MESSAGES LC_MONETARY
  LC_NUMERIC LC_TIME PYTHONPATH PYTHONHOME PYTHONHASHSEED PYTHONOPTIMIZE PYTHONWARNINGS PYTHONDEVMODE PYTHONUTF8
  PYTHONIOENCODING PYTHONSAFEPATH PYTHONNOUSERSITE PYTHONINTMAXSTRDIGITS PYTHONWARNDEFAULTENCODING PYTHONASYNCIODEBUG
  PYTHONTZPATH PYTHON_GIL PYTEST_ADDOPTS PYTEST_PLUGINS PYTEST_DISABLE_PLUGIN_AUTOLOAD PY_IGNORE_IMPORTMISMATCH
  COVERAGE_RCFILE COVERAGE_CORE COVERAGE_PROCESS_START`.split(/\s+/);

/** Each holds a package's name and version in its own name. */
const RECORD = /\.(dist-info|egg-info|egg-link|egg)$/;
const QUESTION = "import sys; print('%d.%d.%d' % sys.version_info[:3], *filter(None, sys.path), sep='\\n')";

interface Python {
  readonly version: string;
  /** Where packages are installed. */
  readonly folders: readonly string[];
}

/** Python's version and a hash of its packages. Nothing if it cannot run, which opening the runner then explains. */
export async function describeInstalled(place: RunnerPlace): Promise<Environment> {
  const { python } = findEnvironment(place);
  const hasUnixPrefix = platform.isUnix && python !== platform.python.program;
  const found = (hasUnixPrefix ? readPrefix(dirname(dirname(python))) : undefined) ?? await ask(python, place);
  if (!found) return {};
  const added = runnerVariable("PYTHONPATH")?.split(delimiter).filter(Boolean) ?? [];
  const records = [...found.folders, ...added].flatMap((folder) => namesIn(resolve(place.cwd, folder), RECORD));
  return { python: found.version, packages: fingerprintOf(sortedPaths(new Set(records))) };
}

/** What the files of a conda environment tell, or of a virtual one that does not see the system's packages. */
function readPrefix(prefix: string): Python | undefined {
  const settings = unlessMissing(() => readText(join(prefix, "pyvenv.cfg"))) ?? "";
  if (/^include-system-site-packages *= *true/im.test(settings)) return undefined;
  const version = /^version(?:_info)? *= *(\d+\.\d+\.\d+)/m.exec(settings)?.[1] ??
    namesIn(join(prefix, "conda-meta"), /^python-\d/)[0]?.split("-")[1];
  const folders = namesIn(join(prefix, "lib"), /^(python|pypy)\d/).map((name) => `${prefix}/lib/${name}/site-packages`);
  return version === undefined ? undefined : { version, folders };
}

async function ask(python: string, { cwd, signal }: RunnerPlace): Promise<Python | undefined> {
  const { code, stdout } = await launch({ command: [python, "-c", QUESTION], cwd, signal });
  signal.throwIfAborted();
  const [version, ...folders] = stdout.trimEnd().split(/\r?\n/);
  return code === 0 ? { version: version!, folders } : undefined;
}

function namesIn(folder: string, pattern: RegExp): string[] {
  return entriesOf(folder).map(({ name }) => name).filter((name) => pattern.test(name));
}
