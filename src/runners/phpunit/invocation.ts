import { dirname, join } from "node:path";
import { isDirectory, readText } from "../../system/files.ts";
import { slugOf } from "../../system/hashes.ts";
import { foldersUpFrom, isWithin, sortedPaths } from "../../system/paths.ts";
import type { RunnerContext } from "../runner.ts";
import { Slots } from "../slots.ts";
import type { Selection } from "./arguments.ts";
import type { Installation } from "./installation.ts";

/** How PHP and PHPUnit are started, whichever method runs the files. */
export interface Invocation {
  /** The interpreter and its settings. */
  readonly php: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** The path that has PHPUnit run this test alone. */
  argumentOf(test: string): string;
  /** PHPUnit's script and options, with a cache that nobody else is given until disposal. */
  lease(): Disposable & { readonly command: readonly string[] };
}

export function invocationOf(context: RunnerContext, installation: Installation, selection: Selection): Invocation {
  const { binary, isPest, version, driver, config, autoloader } = installation;
  const configured = [...config.measured, ...selection.measured];
  const added = configured.length > 0 ? [] : outermostFolders(context.sources.map((path) => join(context.root, path)));
  if (added.length > 0) context.notice("PHPUnit's config has no coverage filter, so the source folders are measured.");
  const settings = driver === "pcov" ? pcovSettings([...configured, ...added], dirname(autoloader)) : [];

  const options = [
    ...context.settings.args,
    ...added.flatMap((folder) => ["--coverage-filter", folder]),
    // These two turn off only the reports that the config names.
    ...["--no-coverage", "--no-logging", "--colors=never"],
    // Pest adds the opposite option. Its results go to our cache.
    ...isPest ? [] : ["--do-not-cache-result"],
  ];
  const cacheOption = Number.parseInt(version) < 10 ? "--coverage-cache" : "--cache-directory";
  // PHPUnit 9 does not key its analyses by the settings that change them.
  const cache = join(context.cache, slugOf(JSON.stringify([version, options, readText(selection.configFile)])));
  const caches = new Slots();
  return {
    php: ["php", ...settings.flatMap((setting) => ["-d", setting])],
    env: driver === "xdebug" ? { XDEBUG_MODE: "coverage" } : {},
    argumentOf(test) {
      const path = join(context.root, test);
      const isMisnamed = !isPest && config.suites.some(({ classes }) => classes[path] === "missing");
      if (!isMisnamed) return path;
      // PHPUnit 9 refuses such a file by name, but runs whatever classes it holds when it finds it in a folder.
      const folder = Deno.makeTempDirSync({ dir: context.scratch });
      Deno.symlinkSync(path, join(folder, "LinkedTest.php"));
      return folder;
    },
    lease() {
      // PHPUnit's writes to its cache are not atomic, so processes that overlap never share one.
      const slot = caches.lease();
      const command = [binary, ...options, cacheOption, join(cache, String(slot.numbers[0]))];
      return { command, [Symbol.dispose]: slot[Symbol.dispose] };
    },
  };
}

/** PCOV sees only one folder, and by default guesses it. It has to hold the whole filter. */
export function pcovSettings(measured: readonly string[], vendor: string): string[] {
  const folders = measured.map((path) => {
    return Deno.realPathSync(foldersUpFrom(path.replace(/[^/]*[*?[{].*/, "")).find(isDirectory)!);
  });
  let common = folders[0] ?? "/";
  while (!folders.every((folder) => isWithin(common, folder))) common = dirname(common);
  const skipsVendor = isWithin(common, vendor) && !folders.some((folder) => isWithin(vendor, folder));
  const exclude = skipsVendor ? `~^${vendor.replace(/[^\w/\u0080-\uffff]/g, "\\$&")}/~` : "";
  return ["pcov.enabled=1", `pcov.directory=${common}`, `pcov.exclude=${exclude}`];
}

function outermostFolders(files: readonly string[]): string[] {
  const folders = sortedPaths(files.map((file) => `${dirname(file)}/`));
  const outermost: string[] = [];
  for (const folder of folders) if (!folder.startsWith(outermost.at(-1) ?? "\0")) outermost.push(folder);
  return outermost;
}
