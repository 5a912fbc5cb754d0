import type { Outline, References } from "../../syntax/outline_types.ts";
import { sortedPaths } from "../../system/paths.ts";
import type { Disk } from "./disk.ts";

/** What one file depends on directly, as project paths of real files. */
export interface Imports {
  readonly values: string[];
  /** What only a type checker follows. */
  readonly types: string[];
  /** The files whose bytes matter. */
  readonly reads: string[];
  /** Whether it may load project files that are not listed. */
  readonly isOpen: boolean;
}

/** What a resolver may know of a project. */
export interface Project {
  readonly disk: Disk;
  readonly cwd: string;
  readonly files: readonly string[];
  outlineOf(path: string): Promise<Outline | undefined>;
}

/** Turns the references of one language into edges. */
export interface Resolver {
  addEdges(path: string, references: References, edges: Edges): void | Promise<void>;
}

/** Collects the edges of one file. */
export class Edges {
  isOpen: boolean = false;
  readonly #disk: Disk;
  readonly #paths: Record<"values" | "types" | "reads", Set<string>> = {
    values: new Set(),
    types: new Set(),
    reads: new Set(),
  };

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  add(kind: "values" | "types" | "reads", paths: Iterable<string>): void {
    for (const path of paths) if (!this.#disk.isInstalled(path)) this.#paths[kind].add(path);
  }

  of(importer: string): Imports {
    const { values, types, reads } = this.#paths;
    values.delete(importer);
    types.delete(importer);
    return {
      values: sortedPaths(values),
      types: sortedPaths(types.difference(values)),
      reads: sortedPaths(reads),
      isOpen: this.isOpen,
    };
  }
}
