import { isCode } from "../../syntax/outline.ts";
import type { Outline } from "../../syntax/outline_types.ts";
import { Disk } from "./disk.ts";
import { Edges, type Imports, type Project, type Resolver } from "./edges.ts";
import { GoResolver } from "./go.ts";
import { memoized } from "./memo.ts";
import { MentionResolver } from "./mentions.ts";
import { PhpResolver } from "./php.ts";
import { PythonResolver } from "./python.ts";
import { ScriptResolver } from "./script.ts";
import { snapshotsOf } from "./snapshots.ts";

export type { Imports };

export interface GraphOptions {
  readonly root: string;
  /** The project folder in which the runner starts. */
  readonly cwd: string;
  /** The project's files. Those that git ignores may be absent. */
  readonly files: ReadonlySet<string>;
  outlineOf(path: string): Promise<Outline | undefined>;
}

/** Each file goes to every resolver whose pattern it matches. */
const RESOLVERS: readonly (readonly [RegExp, new (project: Project) => Resolver])[] = [
  [/\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/, ScriptResolver],
  [/\.pyi?$/, PythonResolver],
  [/\.php$/, PhpResolver],
  [/\.go$/, GoResolver],
  [/\.(?!([cm]?[jt]s|[jt]sx|pyi?|php|go)$)\w+$/, MentionResolver],
];

/** Who imports what, as the disk is now. It remembers every answer, so make a new one after a change. */
export class ImportGraph {
  readonly #project: Project;
  readonly #resolvers: (readonly [RegExp, Resolver])[];

  constructor({ root, cwd, files, outlineOf }: GraphOptions) {
    const disk = new Disk(root);
    this.#project = { disk, cwd, files: [...files].filter((path) => !disk.isInstalled(path)), outlineOf };
    this.#resolvers = RESOLVERS.map(([pattern, Resolver]) => [pattern, new Resolver(this.#project)]);
  }

  /** The direct edges of a file. Where a name could mean several files, all of them are listed. */
  readonly importsOf: (path: string) => Promise<Imports> = memoized(async (path) => {
    const edges = new Edges(this.#project.disk);
    if (!isCode(path)) return edges.of(path);
    const outline = await this.#project.outlineOf(path);
    edges.isOpen = outline?.isOpen ?? true;
    // A link stands for the file behind it.
    edges.add("values", this.#project.disk.files([path]));
    edges.add("reads", snapshotsOf(this.#project.disk, path));
    for (const [pattern, resolver] of this.#resolvers) {
      if (pattern.test(path)) await resolver.addEdges(path, outline?.references ?? {}, edges);
    }
    return edges.of(path);
  });
}
