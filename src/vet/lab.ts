import type { Config } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { listProjectFiles } from "../impact/project_files.ts";
import { shortened } from "../output/wording.ts";
import { discoverSources } from "../ownership/sources.ts";
import { type Suite, suitesOf } from "../record/suites.ts";
import { openTemporary } from "../system/temporary.ts";
import { ProjectCopy } from "./copy/project_copy.ts";
import { standInFor } from "./copy/stand_in.ts";
import { readTree } from "./copy/tree.ts";
import { Catalog } from "./mutation/catalog.ts";
import type { Candidate, VetOptions } from "./options.ts";
import { Inputs } from "./reuse/inputs.ts";
import { Records } from "./reuse/records.ts";
import { type CopiedRunner, openRunnerIn } from "./runs.ts";

/** A test to judge. */
export interface Specimen {
  readonly test: string;
  readonly suite: Suite;
  readonly owns: readonly string[];
  readonly candidate?: Candidate | undefined;
}

/** What the steps of one call share. */
export interface Lab extends AsyncDisposable {
  readonly config: Config;
  readonly options: VetOptions;
  readonly signal: AbortSignal;
  readonly suites: readonly Suite[];
  /** The sources of each owner. */
  readonly owned: ReadonlyMap<string, readonly string[]>;
  readonly catalog: Catalog;
  readonly records: Records;
  newCopy(candidate?: Candidate): ProjectCopy;
  /** The copy in which no source is ever mutated. */
  plainCopy(): ProjectCopy;
  /** The suite's runner in that copy. */
  plainRunner(suite: Suite): Promise<CopiedRunner>;
  /** Tells the user, the first time only. */
  notice(message: string): void;
}

export async function openLab(options: VetOptions, signal: AbortSignal): Promise<Lab> {
  const config = withSandbox(loadConfig(options), options.sandbox);
  const { onWarning, workers, timeout } = options;
  const suites = await suitesOf(config, { onWarning, workers, timeout });
  const owned = new Map<string, string[]>();
  for (const { path, owners } of discoverSources(config).flatMap(({ sources }) => sources)) {
    for (const owner of owners) if (!owned.getOrInsert(owner, []).includes(path)) owned.get(owner)!.push(path);
  }
  const sources = suites.flatMap((suite) => suite.sources);
  const tracked = [...listProjectFiles(config.root), ...sources, ...owned.keys()];
  const tree = readTree(config.root, tracked, options.hidden);
  const records = new Records(config.root, new Inputs(config, tree, { tracked, sources, signal }), options.cache);

  await using stack = new AsyncDisposableStack();
  const temporary = stack.use(openTemporary("vet"));
  const hidden = options.hidden && standInFor(tree, temporary.path);
  const open = stack.use(new AsyncDisposableStack());
  const noticed = new Set<string>();
  const notice = (message: string): void => {
    if (!noticed.has(message)) options.onEvent?.({ type: "notice", message });
    noticed.add(message);
  };
  const newCopy = (candidate?: Candidate): ProjectCopy => {
    const copy = new ProjectCopy(tree, temporary.path, hidden);
    if (candidate) copy.write(candidate.path, new TextEncoder().encode(candidate.text));
    if (copy.isOutdated) {
      records.freeze();
      notice("The project changed during this run, so no more results are stored.");
    }
    if (tree.oversized.length > 0) {
      notice(`Too large to copy, so tests see the original of: ${shortened(tree.oversized, 3).join(", ")}.`);
    }
    return copy;
  };
  let plain: ProjectCopy | undefined;
  const plainCopy = (): ProjectCopy => plain ??= newCopy();
  const runners = new Map<Suite, Promise<CopiedRunner>>();
  const plainRunner = (suite: Suite): Promise<CopiedRunner> =>
    runners.getOrInsertComputed(
      suite,
      async () => open.use(await openRunnerIn(plainCopy(), suite, { signal, notice })),
    );

  const held = stack.move();
  return {
    ...{ config, options, signal, suites, owned, records, newCopy, plainCopy, plainRunner, notice },
    catalog: new Catalog(config.root),
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}

function withSandbox(config: Config, forced: VetOptions["sandbox"]): Config {
  if (!forced) return config;
  const confined = { sandbox: forced.settings, permissions: forced.permissions };
  const structures = config.structures.map((structure) => ({ ...structure, test: { ...structure.test, ...confined } }));
  return { ...config, structures, test: { ...config.test, ...confined } };
}
