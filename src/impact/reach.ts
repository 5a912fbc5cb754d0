import type { Outline } from "../syntax/outline_types.ts";
import { ImportGraph, type Imports } from "./graph/graph.ts";
import type { Project } from "./project.ts";

/** All that some files import, directly or not, themselves included. */
export interface Reach {
  readonly values: ReadonlySet<string>;
  /** Reached only through an import of types. */
  readonly types: ReadonlySet<string>;
  readonly reads: ReadonlySet<string>;
  /** Whether they may load files beyond these. */
  readonly isOpen: boolean;
}

type Known = Imports & { readonly outline: Outline | undefined };

/** Follows the imports of a project's present files. */
export class Reacher {
  readonly #project: Project;
  readonly #graph: ImportGraph;
  // Thousands of tests may each walk thousands of files, which leaves no time to wait for what is already known.
  readonly #known = new Map<string, Known>();

  constructor(project: Project, cwd: string) {
    const { config: { root }, snapshot: { files }, outlines } = project;
    this.#project = project;
    this.#graph = new ImportGraph({ root, cwd, files, outlineOf: outlines.current });
  }

  async from(starts: Iterable<string>): Promise<Reach> {
    const values = new Set(starts);
    const types = new Set<string>();
    const reads = new Set<string>();
    let isOpen = false;
    for (const path of values) {
      const imports = this.#known.get(path) ?? await this.#learn(path);
      for (const target of imports.values) values.add(target);
      for (const target of imports.types) types.add(target);
      for (const target of imports.reads) reads.add(target);
      isOpen ||= imports.isOpen;
    }
    for (const path of types) {
      if (values.has(path)) continue;
      const imports = this.#known.get(path) ?? await this.#learn(path);
      for (const targets of [imports.values, imports.types, imports.reads]) {
        for (const target of targets) types.add(target);
      }
    }
    return { values, types: types.difference(values), reads, isOpen };
  }

  /** What was found of a file that has been reached. */
  at(path: string): Known | undefined {
    return this.#known.get(path);
  }

  async #learn(path: string): Promise<Imports> {
    const known = { ...await this.#graph.importsOf(path), outline: await this.#project.outlines.current(path) };
    this.#known.set(path, known);
    return known;
  }
}
