import { dirname, isAbsolute, join } from "node:path";
import { formatJson } from "../output/escape.ts";
import { ParityError, unlessMissing } from "../system/errors.ts";
import { replaceFile } from "../system/files.ts";
import { isMapping, readJsonObject } from "../system/json.ts";
import { acquireLock } from "../system/lock.ts";
import { ToolError } from "./errors.ts";

const REPAIR = "Correct that file, or remove it and register the projects again.";

export type Environment = (name: string) => string | undefined;

/** An entry of `projects.json`. Its id is only ever looked up, and names no file. */
export interface RegisteredProject {
  readonly id: string;
  readonly name: string;
  /** Real and absolute. */
  readonly root_path: string;
  readonly created_at: string;
}

/** `undefined` for a user who has no folder for it. */
export function registryPath(env: Environment): string | undefined {
  const [shared, home] = [env("XDG_STATE_HOME"), env("HOME") || env("USERPROFILE")];
  const states = shared && isAbsolute(shared) ? shared : home && join(home, ".local/state");
  const folder = env("PARITY_STATE_HOME") || (states && join(states, "parity"));
  return folder ? join(folder, "projects.json") : undefined;
}

/** In the order of their creation. A damaged file is refused, so that no later write replaces it. */
export function readRegistry(path: string | undefined): RegisteredProject[] {
  const document = path && unlessMissing(() => readJsonObject(path, REPAIR));
  if (!document) return [];
  if (Array.isArray(document.projects) && document.projects.every(isEntry)) return document.projects;
  throw new ParityError(`Cannot read ${path}: "projects" must list entries with an id and a root_path`, {
    hint: REPAIR,
  });
}

/** Several servers may do this at once. */
export async function register(path: string | undefined, entry: RegisteredProject, signal: AbortSignal): Promise<void> {
  if (path === undefined) {
    throw new ParityError("Cannot register a project: there is no home folder", { hint: "Set PARITY_STATE_HOME." });
  }
  Deno.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  using _lock = await acquireLock(`${path}.lock`, { signal });
  const projects = readRegistry(path);
  const holder = projects.find(({ id }) => id === entry.id);
  if (holder) {
    const message = `The project "${holder.id}" already exists, at ${holder.root_path}`;
    throw new ToolError("duplicate_project", message, "Use it as project_id, or choose another id.");
  }
  replaceFile(path, formatJson({ version: 1, projects: [...projects, entry] }));
}

function isEntry(value: unknown): value is RegisteredProject {
  return isMapping(value) && typeof value.id === "string" && typeof value.root_path === "string";
}
