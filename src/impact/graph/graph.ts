import type { Outline } from "../../syntax/outline_types.ts";

export interface Imports { values: string[]; types: string[]; reads: string[]; isOpen: boolean }
export interface GraphOptions {
  readonly root: string;
  readonly cwd: string;
  readonly files: ReadonlySet<string>;
  outlineOf(path: string): Promise<Outline | undefined>;
}

export class ImportGraph {
  constructor(_options: GraphOptions) {}
  importsOf(_path: string): Promise<Imports> {
    return Promise.resolve({ values: [], types: [], reads: [], isOpen: true });
  }
}
