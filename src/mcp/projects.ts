import { join, resolve } from "node:path";
import { CONFIG_FILE, loadConfig } from "../config/load.ts";
import { ParityError } from "../system/errors.ts";
import { isFile } from "../system/files.ts";
import { ToolError } from "./errors.ts";
import { readRegistry, type RegisteredProject } from "./registry.ts";

/** The id of the project that the server was started in. No registered project can have it. */
const HERE = ".";

export interface Project {
  readonly id: string;
  /** The path of its config. */
  readonly config: string;
}

export interface RootedProject extends Project {
  readonly root: string;
}

/** The projects that a client can name. Nothing is cached, since configs and the registry change under a server. */
export class Projects {
  readonly registry: string | undefined;
  readonly #here: Project;

  constructor(config: string | undefined, registry: string | undefined) {
    this.#here = { id: HERE, config: config ?? CONFIG_FILE };
    this.registry = registry;
  }

  find(id: string = HERE): Project {
    const project = id === HERE ? this.#here : this.#registered().find((project) => project.id === id);
    if (!project) {
      const nextStep = "Take an id from project_list, or add the project with project_create.";
      throw new ToolError("unknown_project", `There is no project "${id}"`, nextStep);
    }
    if (isFile(project.config)) return project;
    const nextStep = 'Run "parity init" in the project, or give the project_id of another.';
    throw new ToolError("no_config", `There is no config at ${resolve(project.config)}`, nextStep);
  }

  open(id?: string): RootedProject {
    const project = this.find(id);
    return { ...project, root: loadConfig(project).root };
  }

  /** The project that is named or, without a name, each that can be opened. A folder counts once. */
  among(id: string | undefined, onWarning: (message: string) => void): RootedProject[] {
    if (id !== undefined) return [this.open(id)];
    const byRoot = new Map<string, RootedProject>();
    for (const project of [...this.#registered(), ...isFile(this.#here.config) ? [this.#here] : []]) {
      try {
        const { root } = loadConfig(project);
        byRoot.getOrInsert(root, { ...project, root });
      } catch (error) {
        if (!(error instanceof ParityError)) throw error;
        onWarning(`The project "${project.id}" is left out: ${error.message}`);
      }
    }
    return [...byRoot.values()];
  }

  #registered(): Project[] {
    return readRegistry(this.registry).map(projectOf);
  }
}

function projectOf({ id, root_path }: RegisteredProject): Project {
  return { id, config: join(root_path, CONFIG_FILE) };
}
