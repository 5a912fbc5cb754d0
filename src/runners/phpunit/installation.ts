import { dirname, join, resolve } from "node:path";
import { ParityError } from "../../system/errors.ts";
import { isFile, readText, statusOf } from "../../system/files.ts";
import { readJsonObject } from "../../system/json.ts";
import { foldersUpTo } from "../../system/paths.ts";
import { pathFolders } from "../../system/programs.ts";
import { ask } from "../ask.ts";
import { placeHook } from "../hook_files.ts";
import type { RunnerContext, RunnerPlace } from "../runner.ts";
import inspector from "./hooks/inspect.php" with { type: "text" };

const INSTALL = "Install it with: composer require --dev phpunit/phpunit";
export const INSTALL_PHP = "Install PHP, as with: apt-get install php-cli php-xml php-mbstring php-pcov";
const OLDEST = "9.3";

/** What PHPUnit reads from its XML config. Paths are absolute. */
export interface PhpunitConfig {
  /** For each file of a suite, the kind of the class that it is named after. */
  readonly suites: readonly { name: string; classes: Readonly<Record<string, "concrete" | "abstract" | "missing">> }[];
  readonly defaultSuite: string | null;
  readonly bootstrap: string | null;
  /** The folders and files of the coverage filter. A folder may hold wildcards. */
  readonly measured: readonly string[];
}

/** What `inspect.php` reports. */
export interface Facts {
  readonly phpVersion: string;
  readonly extensions: readonly string[];
  readonly canFork: boolean;
  readonly autoloader: string | null;
  readonly version: string | null;
  readonly config?: PhpunitConfig;
  readonly problem?: string;
}

export interface Installation {
  /** The script that runs tests: Pest's if the project has it. */
  readonly binary: string;
  readonly isPest: boolean;
  readonly version: string;
  readonly autoloader: string;
  readonly driver: "pcov" | "xdebug";
  readonly canFork: boolean;
  readonly config: PhpunitConfig;
}

/** Finds the project's PHPUnit and has it read `configFile`. */
export async function inspect(context: RunnerContext, configFile: string): Promise<Installation> {
  const phpunit = findPhpunit(context);
  const hook = placeHook(context.scratch, "inspect.php", inspector);
  const answer = join(context.scratch, "facts.json");
  await ask(context, {
    command: ["php", "-d", `auto_prepend_file=${hook}`, phpunit, "--version"],
    env: { PARITY_CONFIG: configFile, PARITY_FACTS: answer },
    failure: `Cannot start ${phpunit}, for which Parity needs PHP 8.0 or later`,
    install: INSTALL_PHP,
  });
  const pest = join(dirname(phpunit), "pest");
  const isPest = isFile(pest);
  return { binary: isPest ? pest : phpunit, isPest, ...usable(JSON.parse(readText(answer)), configFile) };
}

/** Refuses an installation that cannot measure. Without a driver, PHPUnit itself would only warn. */
export function usable(facts: Facts, configFile: string): Omit<Installation, "binary" | "isPest"> {
  const { phpVersion, extensions, canFork, autoloader, version, config, problem } = facts;
  if (!autoloader || !version) throw new ParityError("Cannot drive a PHPUnit that is a PHAR", { hint: INSTALL });
  if (version.localeCompare(OLDEST, "en", { numeric: true }) < 0) {
    throw new ParityError(`Cannot drive PHPUnit ${version}: it is older than ${OLDEST}`, { hint: INSTALL });
  }
  const driver = (["pcov", "xdebug"] as const).find((name) => extensions.includes(name));
  if (!driver) {
    const debian = `php${phpVersion.split(".", 2).join(".")}-pcov`;
    throw new ParityError(`PHP ${phpVersion} has no coverage driver`, {
      hint: `Install one with: pecl install pcov (on Debian or Ubuntu: apt-get install ${debian})`,
    });
  }
  if (!config) throw new ParityError(`PHPUnit cannot use ${configFile}`, { hint: problem });
  return { version, autoloader, driver, canFork, config };
}

function findPhpunit(context: RunnerContext): string {
  const folders = composerFolders(context).map(({ binaries }) => binaries);
  const found = [...folders, ...pathFolders()].map((folder) => join(folder, "phpunit")).find((path) =>
    statusOf(path)?.isFile
  );
  if (found === undefined) throw new ParityError(`Cannot find PHPUnit in ${folders[0]}`, { hint: INSTALL });
  return found;
}

/** Where Composer would keep its files, for the runner's folder and each above it in the project. */
export function composerFolders({ root, cwd }: RunnerPlace): Record<"manifest" | "vendor" | "binaries", string>[] {
  return foldersUpTo(root, cwd).map((folder) => {
    const manifest = join(folder, "composer.json");
    const { config = {} } = isFile(manifest) ? readJsonObject(manifest, "Repair it with: composer validate") : {};
    const folders = config as Record<string, string | undefined>;
    const vendor = resolve(folder, folders["vendor-dir"] ?? "vendor");
    return { manifest, vendor, binaries: resolve(folder, folders["bin-dir"] ?? join(vendor, "bin")) };
  });
}
