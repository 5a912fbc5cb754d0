import { parse, resolve } from "node:path";
import type { Config } from "../../config/config.ts";
import { loadConfig } from "../../config/load.ts";
import { canGenerateFor } from "../../ownership/generated.ts";
import { pathsAt } from "../../ownership/named_paths.ts";
import { discoverSources } from "../../ownership/sources.ts";
import { ParityError } from "../../system/errors.ts";
import { isDirectory, randomSuffix, realPathIfPresent } from "../../system/files.ts";
import { changeOf, changesSince } from "../../system/git.ts";
import { projectPath } from "../../system/paths.ts";
import { availableLane } from "../lanes.ts";
import type { ExposureOptions, TaskOptions } from "../options.ts";
import { keyRedactor, type Redact } from "../privacy/keys.ts";
import { SharedFiles } from "../privacy/shared_files.ts";
import type { Lane } from "../task_types.ts";
import type { Subject } from "../test_paths.ts";
import { isTaskId } from "../workspace.ts";
import { checkedOut, type Checkout } from "./repository.ts";

/** A project, as far as a model may see it. */
export interface Project {
  readonly config: Config;
  /** The absolute path of the config. */
  readonly configPath: string;
  readonly files: SharedFiles;
  /** The project paths that tests may read although git ignores them. */
  readonly exposed: readonly string[];
  readonly redact: Redact;
  /** By path, the sources that tests can be written for. */
  readonly subjects: ReadonlyMap<string, Subject>;
}

/** What the options of a new task come to. */
export interface Scope {
  readonly id: string;
  readonly spec: { readonly id: string; readonly path: string } | undefined;
  readonly checkout: Checkout;
  readonly baseRef: string | undefined;
  readonly lanes: readonly Lane[];
  readonly sources: readonly string[];
}

export function openProject(options: ExposureOptions): Project {
  const config = loadConfig(options);
  const redact = keyRedactor(config.generate.apiKeyEnv);
  const files = new SharedFiles(config.root, redact);
  const subjects = discoverSources(config, options)
    .flatMap(({ structure, sources }) => sources.map((source) => ({ ...source, structure })))
    .filter(({ path }) => canGenerateFor(path) && files.has(path))
    // An owner that git ignores is not in the sandbox.
    .map((subject) => ({ ...subject, owners: subject.owners.filter((owner) => files.has(owner)) }));
  const exposed = (options.expose ?? []).map((given) => exposedPath(config.root, given));
  const configPath = Deno.realPathSync(options.config ?? config.file);
  const byPath = new Map(subjects.map((subject) => [subject.path, subject]));
  return { config, configPath, files, exposed, redact, subjects: byPath };
}

function exposedPath(root: string, given: string): string {
  const real = realPathIfPresent(resolve(root, given));
  const path = real && projectPath(root, real);
  if (path) return path;
  throw new ParityError(`Cannot expose "${given}": it is no file or folder beneath ${root}`, {
    hint: "Check the path, or build it first.",
  });
}

export function lanesOf(names: readonly string[] = []): Lane[] {
  return names.length > 0 ? [...new Set(names.map(availableLane))] : ["functional"];
}

/** Refuses what is wrong with the options, apart from the spec's content. It writes nothing. */
export function scopeOf(project: Project, options: TaskOptions): Scope {
  const { root } = project.config;
  const lanes = lanesOf(options.lanes);
  const path = options.spec === undefined ? undefined : resolve(root, options.spec);
  const spec = path === undefined ? undefined : { id: specIdOf(path), path };
  const time = new Date().toISOString().replace(/[-:]|\..*/g, "").replace("T", "-");
  const id = options.id ?? spec?.id ?? `${time}-${randomSuffix().slice(0, 4)}`;
  if (!isTaskId(id)) {
    throw new ParityError(`Cannot name a task "${id}"`, {
      hint: 'Use up to 100 letters, digits, ".", "_" and "-", and start with a letter or a digit.',
    });
  }
  const checkout = checkedOut(root, options.branch);
  return { id, spec, checkout, baseRef: options.since, lanes, sources: sourcesOf(project, options) };
}

function sourcesOf({ config: { root, file }, subjects }: Project, { paths = [], since }: TaskOptions): string[] {
  const all = [...subjects.keys()];
  const hint =
    `Tests are written for the Python, TypeScript and JavaScript sources of ${file} that git does not ignore.`;
  if (all.length === 0) throw new ParityError(`Found no source to write tests for in ${root}`, { hint });
  const named = paths.flatMap((given) => {
    const found = pathsAt(root, given, all);
    if (found.length === 0) throw new ParityError(`Found no source to write tests for at "${given}"`, { hint });
    return found;
  });
  const changes = since === undefined ? undefined : changesSince(root, since);
  return [...new Set(paths.length > 0 ? named : all)].filter((path) => !changes || changeOf(changes, path));
}

/** `specs/042-tax/spec.md` goes by its folder. */
function specIdOf(path: string): string {
  const { dir, base, name } = parse(path);
  const own = isDirectory(path) ? base : /^(spec|readme|index)$/i.test(name) ? parse(dir).base : name;
  return own.replace(/[^\w.-]+/g, "-").replace(/^[_.-]+/, "").slice(0, 100).replace(/-+$/, "") || "spec";
}
