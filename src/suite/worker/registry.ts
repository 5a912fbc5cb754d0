import type { CaseFunction, GroupScope, ResourceResolver, SuiteApi, WorkerContext } from "../api_types.ts";
import { readArguments } from "./arguments.ts";
import type { Frame, Frames } from "./frames.ts";
import type { Declared, Loaded } from "./protocol.ts";

/** Tells a test file that another one imports from a module of helpers. */
const TEST_NAME = /[._](test|spec)\.\w+$/;

/** Taken at once, so that a trace does not take the worker's look at a function's text for a test's. */
const textOf: (body: unknown) => string = Function.prototype.call.bind(Function.prototype.toString);

/** The run, a file or a group. */
export interface Hooks {
  readonly before: CaseFunction[];
  readonly after: CaseFunction[];
}

export interface Entry extends Declared {
  readonly body: CaseFunction;
  /** Outermost first. */
  readonly hooks: readonly Hooks[];
}

interface Group extends Hooks {
  readonly scope: GroupScope;
  readonly tags: readonly string[];
}

interface Loading {
  readonly file: string;
  /** A case of an imported module comes to light with the first file that imports it. */
  readonly owners: Set<string>;
  readonly resolvers: Loaded["resolvers"][number][];
  hasSharedHooks: boolean;
}

/** What the test files of one worker have declared. */
export class Registry {
  readonly workerHooks: ((context: WorkerContext) => unknown)[] = [];
  readonly resolvers: { name: string; resolver: ResourceResolver<unknown> }[] = [];
  readonly #frames: Frames;
  readonly #shared: Hooks = { before: [], after: [] };
  readonly #modules = new Map<string, Hooks & { entries: Entry[] }>();
  readonly #groups: Group[] = [];
  #loading: Loading | undefined;

  constructor(frames: Frames) {
    this.#frames = frames;
  }

  readonly api: SuiteApi = {
    test: (...args) => {
      const { file, line } = this.#caller(this.api.test);
      const { options: { tags = [], timeout, requires = [], resources = {}, permissions }, body } = readArguments<
        CaseFunction
      >("test", args);
      const [module, groups] = [this.#module(file), this.#groups];
      const declaration = {
        ...{ description: args[0], tags, timeout, requires, resources, permissions, file, line },
        groupPath: groups.map(({ scope }) => scope.title),
        inheritedGroupTags: groups.flatMap(({ tags }) => tags),
        groupScopes: groups.map(({ scope }) => scope),
      };
      const hooks = [this.#shared, module, ...groups];
      module.entries.push({ declaration, index: module.entries.length, source: textOf(body), body, hooks });
      this.#current().owners.add(file);
    },
    group: (...args) => {
      const scope = { title: args[0], ...this.#caller(this.api.group) };
      const { options: { tags = [] }, body } = readArguments<() => unknown>("group", args);
      this.#groups.push({ scope, tags, before: [], after: [] });
      try {
        if (body() instanceof Promise) throw new TypeError(`The body of group "${scope.title}" must not be async`);
      } finally {
        this.#groups.pop();
      }
    },
    beforeEach: (hook) => void this.#hooks(this.api.beforeEach).before.push(hook),
    afterEach: (hook) => void this.#hooks(this.api.afterEach).after.push(hook),
    beforeWorker: (hook) => {
      this.#current().hasSharedHooks = true;
      this.workerHooks.push(hook);
    },
    registerResource: (name, resolver) => {
      if (typeof resolver?.conflictsWith !== "function") {
        throw new TypeError("registerResource() takes a name and { conflictsWith(mine, theirs) }");
      }
      this.#current().resolvers.push({ name, source: textOf(resolver.conflictsWith) });
      this.resolvers.push({ name, resolver });
    },
  };

  async load(file: string, importFile: () => Promise<unknown>): Promise<Loaded> {
    const loading: Loading = this.#loading = { file, owners: new Set([file]), resolvers: [], hasSharedHooks: false };
    await importFile().finally(() => this.#loading = undefined);
    const cases = [...loading.owners].flatMap((owner) => this.#module(owner).entries)
      .map(({ declaration, index, source }) => ({ declaration, index, source }));
    return { cases, hasSharedHooks: loading.hasSharedHooks, resolvers: loading.resolvers };
  }

  entry(file: string, index: number): Entry | undefined {
    return this.#module(file).entries[index];
  }

  /** Whether the top level of the file that is loading has led here. */
  readonly isCalledByTestFile = (): boolean =>
    this.#frames.above(this.isCalledByTestFile).some(({ file }) => file === this.#loading?.file);

  #current(): Loading {
    if (this.#loading) return this.#loading;
    throw new TypeError("Cases, groups and hooks can be declared only while a test file loads");
  }

  /** The call in the file that is loading or, failing that, in the imported module whose top level is running. */
  #caller(callee: (...args: never[]) => unknown): Frame {
    const { file } = this.#current();
    const frames = this.#frames.above(callee);
    const owner = frames.some((frame) => frame.file === file) ? file : frames.at(-1)?.file;
    return frames.find((frame) => frame.file === owner) ?? { file, line: 1 };
  }

  #hooks(callee: (...args: never[]) => unknown): Hooks {
    const { file } = this.#caller(callee);
    if (this.#groups.length > 0) return this.#groups.at(-1)!;
    if (file === this.#current().file || TEST_NAME.test(file)) return this.#module(file);
    // A module runs once in a worker, whichever files import it, so its hooks cannot belong to any one of them.
    this.#current().hasSharedHooks = true;
    return this.#shared;
  }

  #module(file: string): Hooks & { entries: Entry[] } {
    if (!this.#modules.has(file)) this.#modules.set(file, { before: [], after: [], entries: [] });
    return this.#modules.get(file)!;
  }
}
