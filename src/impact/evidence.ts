import { posix } from "node:path";
import { linesOf } from "../coverage/lines.ts";
import type { Measurement } from "../coverage/model.ts";
import { fileOfTest } from "../ownership/naming.ts";
import type { Observation } from "../runners/observation.ts";
import { inputName } from "../store/inputs.ts";
import type { Evidence } from "../store/run.ts";
import { isCode } from "../syntax/outline.ts";
import { observedPaths } from "./observed_paths.ts";
import type { Project } from "./project.ts";
import { type Reach, Reacher } from "./reach.ts";
import type { SuiteFacts } from "./suite_facts.ts";
import { isVolatile, MentionedVariables } from "./variables.ts";

const SETUP_NAME = /setup|bootstrap|preload|^pest\.|^(test|spec|rails)_helper\./i;

/** Unites what a runner saw of a test with what the test's code says, and watches every input of either. */
export class EvidenceBuilder {
  readonly #project: Project;
  readonly #suite: SuiteFacts;
  readonly #reacher: Reacher;
  readonly #nameOf: (spelled: string) => string | undefined;
  readonly #mentioned: MentionedVariables;
  readonly #shared = new Set<string>();
  #sharedAlways: string | undefined;
  #setup: Promise<Reach> | undefined;

  constructor(project: Project, suite: SuiteFacts) {
    this.#project = project;
    this.#suite = suite;
    this.#reacher = new Reacher(project, suite.settings.cwd);
    this.#mentioned = new MentionedVariables(project.config.root);
    this.#nameOf = observedPaths(project.config.root, project.snapshot);
  }

  /** Takes what all tests depend on. */
  share(observation: Observation): void {
    for (const name of [...this.#paths(observation.modules), ...this.#reads(observation)]) this.#shared.add(name);
    this.#sharedAlways ??= alwaysOf(observation, "its global setup ");
  }

  async of(test: string, lines: Measurement, observation: Observation): Promise<Evidence> {
    const { traces = [], copiesEnvironment, inspectsSource, checksTypes } = observation;
    const { settings, sources } = this.#suite;
    const file = fileOfTest(test);
    const covered = [...lines].filter(([, { covered }]) => covered.length > 0).map(([path]) => path);
    const loaded = new Set([...this.#paths(observation.modules), ...covered]);
    const own = await this.#reacher.from([file]);
    const reach = loaded.isSubsetOf(own.values) ? own : await this.#reacher.from([file, ...loaded]);
    const setup = traces.includes("modules")
      ? undefined
      : await (this.#setup ??= this.#reacher.from(this.#setupFiles()));

    const code = [...reach.values, ...setup?.values ?? []];
    const variables = new Set([
      ...traces.includes("reads") ? [] : code.flatMap((path) => this.#reacher.at(path)?.outline?.variables ?? []),
      ...copiesEnvironment ? this.#mentioned.in(code) : [],
    ]);
    const unmeasured = new Set(this.#paths(observation.unmeasured));
    const traits = [...reach.values].flatMap((path) =>
      // What sources do with stacks or processes is their job, and what a bootstrap calls is `unmeasured` already.
      (this.#reacher.at(path)?.outline?.traits ?? []).filter((trait) =>
        path === file || (trait === "hides-calls" ? !unmeasured.has(path) : !sources.has(path))
      )
    );
    const edges = {
      imported: [...own.values],
      types: [...reach.types],
      named: [...reach.reads, ...setup?.reads ?? [], ...variableInputs(variables)],
      implied: [...setup?.values ?? []],
      loaded: [...loaded],
      downstream: [...reach.values.difference(own.values).difference(loaded)],
      unmeasured: [...unmeasured],
      read: this.#reads(observation, loaded),
      shared: [...this.#shared],
    };
    for (const names of [...Object.values(edges), lines.keys()]) {
      for (const name of names) this.#project.snapshot.watch(name);
    }

    const flags = {
      "open": reach.isOpen,
      "copies-environment": copiesEnvironment,
      "reads-source": inspectsSource,
      // A command may check types, for all that Parity can tell.
      "checks-types": checksTypes || settings.runner === undefined,
    };
    const facts = [
      ...traces,
      ...new Set(traits),
      ...Object.entries(flags).filter(([, is]) => is).map(([fact]) => fact),
    ];
    const entered = Object.entries(observation.entered ?? {})
      .flatMap(([spelled, numbers]) => this.#paths([spelled]).map((path) => [path, linesOf(numbers)] as const));
    return {
      edges,
      lines: [...lines],
      entered,
      facts: facts.sort(),
      always: alwaysOf(observation) ?? this.#sharedAlways,
    };
  }

  #paths(spelled: readonly string[] = []): string[] {
    return spelled.flatMap((path) => this.#nameOf(path) ?? []);
  }

  #reads({ files, probes, directories, variables = [] }: Observation, loaded?: ReadonlySet<string>): string[] {
    const paths = [
      // A probe may have asked for a size, so it counts as a read. For a module it is only how that was found.
      ...[...this.#paths(files), ...this.#paths(probes).filter((path) => !loaded?.has(path))].filter(Boolean),
      ...this.#paths(directories).map((path) => inputName("directory", path)),
    ];
    return [...paths.map((name) => this.#project.snapshot.inputFor(name)), ...variableInputs(variables)];
  }

  /** Where modules are not traced: the code that the settings name, and what looks like setup for the tests. */
  #setupFiles(): string[] {
    const { settings: { command = "", args, cwd, env = {} }, sources, tests } = this.#suite;
    const { files } = this.#project.snapshot;
    const words = [command, ...args, ...Object.values(env)].flatMap((text) => text.split(/[\s'"=;&|<>()]+/));
    const named = words.map((word) => posix.join(cwd, word.replace("{project_root}/", ""))).filter((path) =>
      files.has(path)
    );
    const isTest = new Set(tests);
    const extensions = new Set(tests.map((test) => posix.extname(test)));
    const likely = [...files].filter((path) =>
      SETUP_NAME.test(posix.basename(path)) && isCode(path) && extensions.has(posix.extname(path)) && !sources.has(path)
    );
    return [...named, ...likely].filter((path) => !isTest.has(path));
  }
}

function variableInputs(variables: Iterable<string>): string[] {
  return [...variables].filter((name) => !isVolatile(name)).map((name) => inputName("env", name));
}

function alwaysOf({ processes = [], connections = [] }: Observation, subject = ""): string | undefined {
  if (processes.length > 0) return `${subject}starts what is not traced: ${processes[0]}`;
  // A host may be part of a variable's value.
  return connections.length > 0 ? `${subject}may reach a service over the network` : undefined;
}
