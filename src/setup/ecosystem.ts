import type { Permissions } from "../config/config.ts";
import type { PathMatcher } from "../system/globs.ts";
import type { Folder } from "./folder.ts";
import type { Threshold } from "./thresholds.ts";

/** What stands before and after a source's name in the name of its test. */
export interface Affixes {
  readonly prefix: string;
  readonly suffix: string;
}

/** A folder with a manifest, and the files of its language that no nearer manifest claims. */
export interface Package {
  readonly ecosystem: Ecosystem;
  readonly folder: Folder;
  /** Relative to the folder, as are `foreign`. */
  readonly files: readonly string[];
  /** The folders inside it that hold other packages, installed or its own. */
  readonly foreign: readonly string[];
  /** The package of the same language that surrounds it. */
  readonly parent: Package | undefined;
}

/** The `test` block of a config. */
export interface TestBlock {
  readonly runner?: string;
  readonly command?: string;
  readonly coverage?: string;
  readonly cwd?: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly workers?: number;
  readonly permissions?: Permissions;
}

/** What a coverage tool is told to leave out. */
export interface Unmeasured {
  /** The project path of the config that says so. */
  readonly file: string;
  /** The project folder at which the globs start. */
  readonly folder: string;
  readonly globs: readonly string[];
}

/** What a package's own config files say. */
export interface Setup {
  /** Missing where no framework is recognised. */
  readonly test?: TestBlock;
  readonly thresholds?: readonly Threshold[];
  readonly unmeasured?: Unmeasured | undefined;
  /** What the user must do or know before the first run. */
  readonly notes?: readonly string[];
  /** Project folder to identifier prefix. */
  readonly namespaceRoots?: Readonly<Record<string, string>>;
  /** Where the manifest says that the sources are. These are tried before the ecosystem's. */
  readonly sourceFolders?: readonly string[];
  /** The files by which the manifest says that the package is used. */
  readonly entries?: readonly string[];
}

/** One row of the table of ecosystems. Globs and folders are relative to a package. */
export interface Ecosystem {
  readonly name: string;
  readonly manifests: readonly string[];
  readonly extensions: readonly string[];
  /** The usual first. A name without any affix is a test only in a test folder. */
  readonly affixes: readonly Affixes[];
  /** Globs of the folders that hold only tests and their helpers. */
  readonly testFolders: readonly string[];
  /** Whether a file outside those folders is a source, whatever its name. */
  readonly keepsTestsApart?: boolean;
  /** Globs of tests that are named after no source. */
  readonly otherTests?: readonly string[];
  /** Whether the framework takes a file that is named like a test for one. */
  readonly isCollected?: PathMatcher;
  /** Globs of what is neither source nor test. */
  readonly ignored: readonly string[];
  /** The folders to try, the usual first. `*` is the largest one, where no named one has sources. */
  readonly sourceFolders: readonly string[];
  /** Where its package manager installs, if that is inside the package. */
  readonly installFolder?: string;
  /** Tells a real package from a folder inside another that has a file named like a manifest. */
  isNestedPackage?(folder: Folder): boolean | Promise<boolean>;
  /** Whether its tests run in a folder without any manifest. */
  readonly needsNoManifest?: boolean;
  /** Which files are tests, where that depends on the package. */
  namingOf?(found: Package): Naming | Promise<Naming>;
  hasInlineTests?(found: Package): boolean;
  /** `samples` are the texts of its first tests. */
  setUp(found: Package, samples: readonly string[]): Setup | Promise<Setup>;
}

export type Naming = Partial<Pick<Ecosystem, "affixes" | "otherTests" | "isCollected" | "ignored">>;

/** A package and those around it, the nearest first. */
export function lineageOf(found: Package | undefined): Package[] {
  return found ? [found, ...lineageOf(found.parent)] : [];
}
