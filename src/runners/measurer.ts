import { EmptyCoverageError, ProjectFiles, readArtifact } from "../coverage/artifact.ts";
import type { Measurement } from "../coverage/model.ts";
import type { RunnerContext } from "./runner.ts";

/** Reads the artifact at an absolute path. One that lists no source gives no lines. */
export type Measurer = (artifact: string) => Promise<Measurement>;

/** A reader for all the artifacts of a run, which looks at the project only once. */
export function measurer({ root, cwd }: Pick<RunnerContext, "root" | "cwd">): Measurer {
  const projectFiles = new ProjectFiles(root);
  return async (artifact) => {
    try {
      return (await readArtifact(artifact, { root, base: cwd, projectFiles })).files;
    } catch (error) {
      if (error instanceof EmptyCoverageError) return new Map();
      throw error;
    }
  };
}
