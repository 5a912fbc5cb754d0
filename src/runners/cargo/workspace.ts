import { dirname, join } from "node:path";
import { isWithin } from "../../system/paths.ts";
import { ask } from "../ask.ts";
import type { RunnerContext } from "../runner.ts";
import { INSTALL_RUST, TARGET_CHOICE } from "./build.ts";

const PACKAGE_CHOICE = /^(-p|--(package|workspace|all)(=|$))/;

export interface Workspace {
  /** The absolute folder from which rustc names sources. */
  readonly root: string;
  /** The arguments that add the members which hold sources, where cargo would leave them out, and narrow the targets. */
  readonly packageChoice: readonly string[];
  /** By the folder of each member, the folders of the members that it depends on. */
  readonly dependencies: ReadonlyMap<string, readonly string[]>;
}

interface Metadata {
  readonly workspace_root: string;
  readonly workspace_default_members: readonly string[];
  readonly packages: readonly {
    readonly id: string;
    readonly name: string;
    readonly manifest_path: string;
    readonly dependencies: readonly { readonly name: string }[];
    readonly targets: readonly { readonly name: string; readonly kind: readonly string[]; readonly src_path: string }[];
  }[];
}

export async function readWorkspace(context: RunnerContext): Promise<Workspace> {
  const { workspace_root: root, workspace_default_members: defaults, packages }: Metadata = JSON.parse(
    await ask(context, {
      command: ["cargo", "metadata", "--no-deps", "--format-version=1"],
      failure: `Cannot read the cargo workspace in ${context.cwd}`,
      install: INSTALL_RUST,
    }),
  );
  // By name, because a `[patch]` can put a member in the place of a download.
  const folders = new Map(packages.map(({ name, manifest_path }) => [name, dirname(manifest_path)]));
  const dependencies = new Map(
    packages.map((
      { name, dependencies },
    ) => [folders.get(name)!, dependencies.flatMap((it) => folders.get(it.name) ?? [])]),
  );
  const isChosen = (pattern: RegExp): boolean => context.settings.args.some((word) => pattern.test(word));
  const targets = isChosen(TARGET_CHOICE) ? [] : targetChoice(context, packages);
  if (isChosen(PACKAGE_CHOICE)) return { root, dependencies, packageChoice: targets };
  const sources = context.sources.map((source) => join(context.root, source));
  const added = packages.filter(({ id, manifest_path }) => {
    const folder = dirname(manifest_path);
    return !defaults.includes(id) && isWithin(context.cwd, folder) &&
      sources.some((path) => path.startsWith(`${folder}/`));
  });
  const chosen = added.length === 0 ? [] : [...defaults, ...added.map(({ id }) => id)];
  return { root, dependencies, packageChoice: [...chosen.flatMap((id) => ["--package", id]), ...targets] };
}

/** Each target is compiled and linked anew after an edit, so a single test gets only those that may hold it. */
function targetChoice({ root, onlyTest }: RunnerContext, packages: Metadata["packages"]): string[] {
  if (onlyTest === undefined) return [];
  const file = join(root, onlyTest);
  const named = packages.flatMap(({ targets }) => targets).find(({ src_path }) => src_path === file);
  if (named?.kind.includes("test")) return ["--test", named.name];
  const home = packages.find(({ manifest_path }) => isWithin(join(dirname(manifest_path), "src"), file));
  const hasLibrary = home?.targets.some(({ kind }) => kind.some((name) => /lib$|^proc-macro$/.test(name)));
  return home ? [...hasLibrary ? ["--lib"] : [], "--bins"] : [];
}
