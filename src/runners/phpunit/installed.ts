import { join } from "node:path";
import { isFile } from "../../system/files.ts";
import { fingerprintOf, shortHash } from "../../system/hashes.ts";
import { readJsonObject } from "../../system/json.ts";
import { ask } from "../ask.ts";
import type { Environment, RunnerPlace } from "../runner.ts";
import { composerFolders, INSTALL_PHP } from "./installation.ts";

export const VARIABLES = ["TZ", "LANG", "LC_ALL", "LC_CTYPE", "PHPRC", "PHP_INI_SCAN_DIR", "APP_ENV"];

const QUESTION = 'echo "\\n", PHP_VERSION; foreach (get_loaded_extensions() as $e) echo " $e=", phpversion($e);';

interface Package {
  readonly name: string;
  readonly version: string;
  readonly source?: { readonly reference?: string };
}

/** PHP's version, and hashes of its extensions and of what Composer has installed. */
export async function describeInstalled(place: RunnerPlace): Promise<Environment> {
  const answer = await ask(place, {
    command: ["php", "-r", QUESTION],
    failure: "Cannot run php",
    install: INSTALL_PHP,
  });
  // PHP prints the warnings of its start-up first.
  const [php, ...extensions] = answer.split("\n").at(-1)!.split(" ");
  const packages = composerFolders(place).map(({ vendor }) => join(vendor, "composer/installed.json")).filter(isFile)
    .flatMap((file) => (readJsonObject(file, "Repair it with: composer install").packages ?? []) as Package[])
    .map(({ name, version, source }) => [name, version, source?.reference]);
  return { php: php!, extensions: shortHash(extensions.sort().join()), packages: fingerprintOf(packages) };
}
