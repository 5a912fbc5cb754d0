import { findPackage, manifestIn, requirePackage } from "../javascript/project_install.ts";

export interface CoverageTool {
  readonly name: "c8" | "nyc";
  readonly folder: string;
}

/** The project's c8 or nyc. Where both are installed, its package.json tells which it uses. */
export function findCoverageTool(cwd: string): CoverageTool {
  const nyc = findPackage(cwd, "nyc");
  if (nyc && (!findPackage(cwd, "c8") || prefersNyc(cwd))) return { name: "nyc", folder: nyc.folder };
  return { name: "c8", folder: requirePackage(cwd, "c8").folder };
}

function prefersNyc(cwd: string): boolean {
  const { scripts, devDependencies } = manifestIn(cwd);
  const mentions = [scripts, devDependencies].map((part) => JSON.stringify(part ?? {}).match(/\b(c8|nyc)[ "]/)?.[1]);
  return mentions.find(Boolean) === "nyc";
}
