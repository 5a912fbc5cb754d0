import type { Unmeasured } from "../ecosystem.ts";
import { entriesAt, stringsAt, valueAt } from "../folder.ts";
import { splitArguments, valuesOf } from "../../runners/arguments.ts";
import type { Usage } from "./frameworks.ts";
import { argumentsOf } from "./scripts.ts";

const C8_CONFIGS = [".c8rc", ".c8rc.json", ".nycrc", ".nycrc.json", "nyc.config.js", "nyc.config.cjs"];

/** What a package tells c8 or nyc, which share their options. */
export interface C8Options {
  /** The project path of the file that holds `stored`. */
  readonly file: string;
  readonly stored: Readonly<Record<string, unknown>>;
  /** Those of its scripts, which override the others. */
  readonly args: readonly string[];
}

export async function c8OptionsOf({ folder, commands }: Usage): Promise<C8Options> {
  const name = C8_CONFIGS.find((name) => folder.has(name));
  const manifest = await folder.value("package.json");
  const stored = name ? await folder.value(name) : valueAt(manifest, "c8") ?? valueAt(manifest, "nyc");
  return {
    file: folder.pathOf(name ?? "package.json"),
    stored: Object.fromEntries(entriesAt(stored)),
    args: commands.flatMap((command) => argumentsOf(command, "c8") ?? argumentsOf(command, "nyc") ?? []),
  };
}

export function vitestUnmeasured({ folder, file, config }: Usage): Unmeasured {
  return { file, folder: folder.path, globs: stringsAt(config, "test", "coverage", "exclude") };
}

export function jestUnmeasured({ folder, file, config }: Usage): Unmeasured {
  const globs = stringsAt(config, "collectCoverageFrom").flatMap((glob) =>
    /^!(?:<rootDir>\/)?(.+)/.exec(glob)?.[1] ?? []
  );
  // Under another root, the same globs mean other files.
  return { file, folder: folder.path, globs: valueAt(config, "rootDir") === undefined ? globs : [] };
}

export async function c8Unmeasured(usage: Usage): Promise<Unmeasured> {
  const { folder } = usage;
  const { file, stored, args } = await c8OptionsOf(usage);
  const names = ["-x", "--exclude", "--test-coverage-exclude"];
  const given = valuesOf(splitArguments([...args, ...usage.args], (name) => names.includes(name)), ...names);
  if (given.length > 0) return { file: folder.pathOf("package.json"), folder: folder.path, globs: given };
  return { file, folder: folder.path, globs: stringsAt(stored, "exclude") };
}
