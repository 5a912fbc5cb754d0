import { delimiter, dirname, join } from "node:path";
import { shellWord } from "../../execution/launch.ts";
import { isFile } from "../../system/files.ts";
import { foldersUpTo } from "../../system/paths.ts";
import { platform } from "../../system/platform/platform.ts";

/** The project's own Python. */
export interface Environment {
  readonly python: string;
  /** What activating it would set. */
  readonly variables: Readonly<Record<string, string>>;
  /** The command that adds packages to it. */
  installCommand(packages: readonly string[]): string;
}

const INSTALL_BY_LOCK_FILE = [
  ["uv.lock", "uv add --dev"],
  ["poetry.lock", "poetry add --group dev"],
  ["pdm.lock", "pdm add --dev"],
  ["Pipfile", "pipenv install --dev"],
] as const;

/** Finds the active environment, else `.venv` or `venv` at or above `cwd`, else the Python on PATH. */
export function findEnvironment(
  { root, cwd }: { readonly root: string; readonly cwd: string },
  variable: (name: string) => string | undefined = (name) => Deno.env.get(name),
): Environment {
  const folders = foldersUpTo(root, cwd);
  const beside = folders.flatMap((folder) => [join(folder, ".venv"), join(folder, "venv")]);
  const conda = variable("CONDA_PREFIX");
  // Conda activates its base environment in every shell, which says nothing about this project.
  const rest = variable("CONDA_DEFAULT_ENV") === "base" ? [...beside, conda] : [conda, ...beside];
  const pythonIn = (folder: string): string | undefined =>
    platform.python.inEnvironment.map((path) => join(folder, path)).find(isFile);
  const prefix = [variable("VIRTUAL_ENV"), ...rest].find((folder) => folder && pythonIn(folder));
  const python = prefix ? pythonIn(prefix)! : platform.python.program;
  return {
    python,
    variables: prefix && beside.includes(prefix)
      ? { VIRTUAL_ENV: prefix, PATH: [dirname(python), variable("PATH")].filter(Boolean).join(delimiter) }
      : {},
    installCommand(packages): string {
      const manager = INSTALL_BY_LOCK_FILE.find(([file]) => folders.some((folder) => isFile(join(folder, file))));
      const pip = `${shellWord(python)} -m pip install`;
      return [manager?.[1] ?? (prefix && prefix === conda ? "conda install" : pip), ...packages].join(" ");
    },
  };
}
