import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { ENVIRONMENT_MARKS, isFile } from "../../system/files.ts";
import { homeFolder, isWithin } from "../../system/paths.ts";
import { findProgram, pathFolders } from "../../system/programs.ts";
import { DENO_PROGRAM } from "../deno_flags.ts";
import { realHome, realPathOf } from "./host.ts";
import { linksTo, type Mount, shown } from "./mounts.ts";
import { holdsCredential } from "./secrets.ts";

/** A tool that keeps programs or packages in a folder of its own. */
interface Toolchain {
  /** The variable that moves the folder. */
  readonly variable?: string;
  /** Where it is otherwise, beneath the home folder. */
  readonly folder?: string;
  /** What to show of it, where the rest may hold credentials. */
  readonly parts?: readonly string[];
  /** Files that are shown only if they seem to hold no credential. */
  readonly settings?: readonly string[];
}

const TOOLCHAINS: readonly Toolchain[] = [
  { variable: "PYENV_ROOT", folder: ".pyenv" },
  { variable: "UV_PYTHON_INSTALL_DIR", folder: ".local/share/uv/python" },
  { variable: "NVM_DIR", folder: ".nvm", parts: ["versions"] },
  { variable: "VOLTA_HOME", folder: ".volta", parts: ["bin", "tools"] },
  { variable: "ASDF_DATA_DIR", folder: ".asdf", parts: ["bin", "installs", "lib", "libexec", "plugins", "shims"] },
  { variable: "MISE_DATA_DIR", folder: ".local/share/mise", parts: ["installs", "shims"] },
  { variable: "RBENV_ROOT", folder: ".rbenv" },
  { variable: "SDKMAN_DIR", folder: ".sdkman", parts: ["candidates"] },
  { variable: "RUSTUP_HOME", folder: ".rustup" },
  { variable: "CARGO_HOME", folder: ".cargo", parts: ["bin", "git", "registry"], settings: ["config.toml"] },
  { variable: "GOPATH", folder: "go", parts: ["bin", "pkg/mod"] },
  { variable: "DENO_DIR", folder: ".cache/deno", parts: ["npm", "remote"] },
  { variable: "PLAYWRIGHT_BROWSERS_PATH", folder: ".cache/ms-playwright" },
  { variable: "HOMEBREW_PREFIX", parts: ["Cellar", "opt"] },
  { folder: ".m2", parts: ["repository", "wrapper"], settings: ["settings.xml"] },
  { folder: ".config/go", parts: [], settings: ["env"] },
  { folder: "", parts: [".nix-profile"], settings: [".tool-versions"] },
  ...["GOROOT", "GOMODCACHE", "JAVA_HOME", "VIRTUAL_ENV", "CONDA_PREFIX"].map((variable) => ({ variable })),
];

/** Variables that choose among a tool's versions. */
const CHOICES = ["PYENV_VERSION", "RBENV_VERSION", "RUSTUP_TOOLCHAIN", "GOTOOLCHAIN"];
/** A folder with one of these is one tool's installation, and nothing else. */
const INSTALLATION_MARKS = [...ENVIRONMENT_MARKS, "go.env", "lib/jvm.cfg", "bin/m2.conf"];

/** The toolchains outside the system's folders, and the variables that find them. */
export function toolchains(): { mounts: Mount[]; env: Record<string, string> } {
  const home = homeFolder();
  const mounts = TOOLCHAINS.flatMap(({ variable, folder, parts = [""], settings = [] }) => {
    const base = variable && Deno.env.get(variable)?.split(delimiter)[0] ||
      home && folder !== undefined && join(home, folder);
    if (!base || !isAbsolute(base)) return [];
    const harmless = settings.filter((name) => isFile(join(base, name)) && !holdsCredential(join(base, name)));
    return [...parts, ...harmless].flatMap((part) => shownUnlessHome(join(base, part, ".")));
  });
  const environments = ["VIRTUAL_ENV", "CONDA_PREFIX"].flatMap((name) => Deno.env.get(name) || []);
  const names = [...TOOLCHAINS.flatMap(({ variable }) => variable ?? []), ...CHOICES];
  return {
    mounts: [
      ...mounts,
      ...pathFolders().flatMap(installationOf),
      ...environments.flatMap(interpreterOf),
      ...shown(findProgram(DENO_PROGRAM) ?? Deno.execPath()),
    ],
    env: Object.fromEntries(names.flatMap((name) => Deno.env.get(name) ? [[name, Deno.env.get(name)!]] : [])),
  };
}

/** The Python that a virtual environment was made from. */
export function interpreterOf(environment: string): Mount[] {
  const python = join(environment, "bin/python");
  const real = realPathOf(python);
  return real && /^(python|pypy)/.test(basename(real)) ? [...linksTo(python), ...installationOf(dirname(real))] : [];
}

/** Shows a path, unless the home folder would come with it. */
export function shownUnlessHome(path: string): Mount[] {
  const real = realPathOf(path);
  return real === undefined || holdsHome(real) ? [] : shown(path);
}

function holdsHome(folder: string): boolean {
  return isWithin(folder, realHome());
}

/** A folder of programs, with the libraries beside it. */
function installationOf(programs: string): Mount[] {
  const prefix = dirname(programs);
  if (programs.endsWith("/node_modules/.bin")) return shownUnlessHome(prefix);
  if (basename(programs) !== "bin") return shownUnlessHome(programs);
  if (INSTALLATION_MARKS.some((mark) => realPathOf(join(prefix, mark))) && !holdsHome(prefix)) return shown(prefix);
  return ["bin", "lib", "lib64", "libexec", "include"].flatMap((part) => shownUnlessHome(join(prefix, part)));
}
