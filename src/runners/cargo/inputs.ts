import { dirname, join, resolve } from "node:path";
import type { Measurement } from "../../coverage/model.ts";
import { unlessMissing } from "../../system/errors.ts";
import { isDirectory, listFiles, readText } from "../../system/files.ts";
import { foldersUpTo, relativePath } from "../../system/paths.ts";
import type { Observation } from "../observation.ts";
import type { RunnerContext } from "../runner.ts";
import type { Artifact, Build, TestBinary } from "./build.ts";
import { type DepInfo, depInfoOf } from "./dep_info.ts";
import type { Workspace } from "./workspace.ts";

const SETTINGS = [".cargo/config.toml", ".cargo/config", "rust-toolchain.toml", "rust-toolchain"];

/** What all tests of a workspace depend on. */
export function sharedInputs({ root, cwd }: RunnerContext, workspace: Workspace): Observation {
  const settings = foldersUpTo(root, cwd).flatMap((folder) => SETTINGS.map((name) => join(folder, name)));
  return { files: [join(workspace.root, "Cargo.toml"), join(workspace.root, "Cargo.lock"), ...settings] };
}

/** Finds the files and variables that went into test binaries. */
export class CompiledInputs {
  readonly #root: string;
  readonly #workspace: Workspace;
  readonly #build: Build;
  readonly #read = new Map<Artifact, DepInfo | undefined>();

  constructor(root: string, workspace: Workspace, build: Build) {
    this.#root = root;
    this.#workspace = workspace;
    this.#build = build;
  }

  /** `lines` show which programs of other packages the test has started. */
  of(binaries: readonly TestBinary[], lines: Measurement = new Map()): Observation {
    const { artifacts, scripts } = this.#build;
    const tests = artifacts.filter(({ executable }) => binaries.some(({ path }) => path === executable));
    const isOutside = binaries.some(({ hasInlineTests }) => !hasInlineTests);
    const mayStart = ({ target, package_id }: Artifact): boolean =>
      Boolean(lines.get(relativePath(this.#root, target.src_path))?.covered.length) ||
      (isOutside && target.kind.includes("bin") && tests.some((test) => test.package_id === package_id));
    const others = artifacts.filter(({ profile }) => !profile.test);
    const roots = [...tests, ...others.filter((artifact) => artifact.executable && mayStart(artifact))];
    const folders = this.#reachedFrom(roots);
    const linked = others.filter((artifact) => !artifact.executable && folders.has(folderOf(artifact)));
    const found = [...roots, ...linked].map((artifact) => this.#depInfoOf(artifact));
    const paths = [...new Set(found.flatMap((info) => info?.paths ?? []))];
    const watched = scripts.flatMap(({ package_id, out_dir }) => {
      const script = linked.find((artifact) => artifact.package_id === package_id);
      return script ? [watchedBy(folderOf(script), out_dir)] : [];
    });
    return {
      traces: tests.length > 0 && found.every(Boolean) ? ["modules"] : [],
      modules: paths.filter((path) => path.endsWith(".rs")),
      files: [
        ...paths.filter((path) => !path.endsWith(".rs")),
        ...[...folders].map((folder) => join(folder, "Cargo.toml")),
        ...watched.flatMap(({ files }) => files),
      ],
      directories: watched.flatMap(({ directories }) => directories),
      probes: [...folders].map((folder) => join(folder, "build.rs")),
      variables: [...new Set([...found, ...watched].flatMap((info) => info?.variables ?? []))],
    };
  }

  /** The folders of these artifacts' packages, and of the local packages that they depend on. */
  #reachedFrom(roots: readonly Artifact[]): Set<string> {
    const { dependencies } = this.#workspace;
    // Cargo lists only the members' dependencies, so any other local package may be in any binary.
    const outsiders = this.#build.artifacts.map(folderOf).filter((folder) => !dependencies.has(folder));
    const folders = new Set([...roots.map(folderOf), ...outsiders]);
    for (const folder of folders) {
      // An outsider may in turn depend on any member.
      for (const next of dependencies.get(folder) ?? dependencies.keys()) folders.add(next);
    }
    return folders;
  }

  #depInfoOf(artifact: Artifact): DepInfo | undefined {
    return this.#read.getOrInsertComputed(artifact, () => depInfoOf(artifact, this.#workspace.root));
  }
}

function folderOf({ manifest_path }: Artifact): string {
  return dirname(manifest_path);
}

/** What a package's build script has told cargo to watch. */
function watchedBy(folder: string, output: string): Record<"files" | "directories" | "variables", string[]> {
  const text = unlessMissing(() => readText(join(dirname(output), "output"))) ?? "";
  const named = (key: string): string[] =>
    [...text.matchAll(new RegExp(`^cargo::?rerun-if-${key}=(.+)`, "gm"))].map(([, value]) => value!);
  const paths = named("changed").map((path) => resolve(folder, path));
  const within = paths.filter(isDirectory).flatMap((path) => listFiles(path).map((name) => join(path, name)));
  return {
    files: [...paths.filter((path) => !isDirectory(path)), ...within],
    directories: [...new Set([...paths.filter(isDirectory), ...within.map((path) => dirname(path))])],
    variables: named("env-changed"),
  };
}
