import { basename, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ParityError } from "../../system/errors.ts";
import { exists, isDirectory, isFile } from "../../system/files.ts";

/** In PHPUnit's order of preference. */
const CONFIG_NAMES = ["phpunit.xml", "phpunit.dist.xml", "phpunit.xml.dist"];
const LIST = { type: "string", multiple: true } as const;
/** The options that Parity reads, and others whose value may happen to be a path. */
const OPTIONS = {
  "configuration": { ...LIST, short: "c" },
  "testsuite": LIST,
  "exclude-testsuite": LIST,
  "coverage-filter": LIST,
  "bootstrap": LIST,
  "include-path": LIST,
  "test-directory": LIST,
  "filter": LIST,
  "group": LIST,
  "exclude-group": LIST,
} as const;

/** What `test.args` says of the tests to run and the sources to measure. Paths are absolute. */
export interface Selection {
  readonly configFile: string;
  readonly suites: readonly string[];
  readonly excludedSuites: readonly string[];
  readonly measured: readonly string[];
}

export function readArguments(args: readonly string[], cwd: string): Selection {
  const { values, positionals } = parseArgs({ args: [...args], options: OPTIONS, strict: false });
  // PHPUnit would run this path in place of each test file, or beside it.
  const path = positionals.find((word) => exists(resolve(cwd, word)));
  if (path !== undefined) {
    throw new ParityError(`Cannot pass the path "${path}" to PHPUnit in test.args`, {
      hint: "Choose tests with --testsuite. If the path is an option's value, write --option=value.",
    });
  }
  const all = (name: keyof typeof OPTIONS): string[] => (values[name] as string[] | undefined ?? []).map(String);
  return {
    configFile: findConfig(resolve(cwd, all("configuration").at(-1) ?? ".")),
    suites: all("testsuite").flatMap((names) => names.split(",")),
    excludedSuites: all("exclude-testsuite").flatMap((names) => names.split(",")),
    measured: all("coverage-filter").map((folder) => resolve(cwd, folder)),
  };
}

/** The config file, and the names beside it that PHPUnit would prefer to it. */
export function configCandidates(configFile: string): string[] {
  const preferred = CONFIG_NAMES.slice(0, Math.max(CONFIG_NAMES.indexOf(basename(configFile)), 0));
  return [...preferred.map((name) => join(dirname(configFile), name)), configFile];
}

function findConfig(place: string): string {
  const found = (isDirectory(place) ? CONFIG_NAMES.map((name) => join(place, name)) : [place]).find(isFile);
  if (found !== undefined) return found;
  throw new ParityError(`Cannot find a PHPUnit config at ${place}`, {
    hint: "Write one with: vendor/bin/phpunit --generate-configuration",
  });
}
