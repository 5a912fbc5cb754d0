// The parts of Vitest 4 and 5 that the hooks use.
import type { CoverageMap, IstanbulFiles, V8Function } from "../../javascript/hooks/types.ts";

export interface Config {
  readonly root: string;
  readonly pool: string;
  readonly globalSetup: readonly string[];
  readonly dangerouslyIgnoreUnhandledErrors?: boolean;
  readonly browser?: { readonly enabled?: boolean };
  readonly sequence: { sequencer: new (vitest: Vitest) => Sequencer; readonly groupOrder?: number };
  /** Vitest 5 fills in `maxWorkers`, and says here whether the user did. */
  readonly providedOptions?: { readonly maxWorkers?: boolean };
  readonly fileParallelism?: boolean;
  maxWorkers?: number;
  isolate: boolean;
  bail?: number;
  shard?: object | undefined;
}

export interface ModuleNode {
  /** Null for a file that Vite only watches. */
  readonly id: string | null;
  readonly file: string | null;
  readonly importedModules: ReadonlySet<ModuleNode>;
}

export interface ModuleGraph {
  readonly fileToModulesMap: ReadonlyMap<string, unknown>;
  getModulesByFile(path: string): ReadonlySet<ModuleNode> | undefined;
}

export interface Project {
  readonly name: string;
  readonly config: Config;
  readonly vite: {
    readonly config: { readonly configFileDependencies: readonly string[] };
    readonly environments: Readonly<Record<string, { readonly moduleGraph: ModuleGraph }>>;
  };
  _teardownGlobalSetup(): Promise<void>;
}

export interface Specification {
  readonly moduleId: string;
  readonly project: Project;
  readonly pool: string;
}

export interface Sequencer {
  shard(specifications: Specification[]): Promise<Specification[]>;
  sort(specifications: Specification[]): Promise<Specification[]>;
}

export interface TestCase {
  readonly fullName: string;
  result(): { readonly state: string; readonly errors?: readonly unknown[] };
  diagnostic(): { readonly duration: number } | undefined;
}

export interface TestSuite {
  readonly fullName?: string;
  errors(): readonly unknown[];
}

export interface TestModule extends TestSuite {
  readonly id: string;
  readonly moduleId: string;
  readonly project: Project;
  readonly children: { allTests(): Iterable<TestCase>; allSuites(): Iterable<TestSuite> };
  state(): string;
  meta(): { readonly typecheck?: boolean };
}

export interface WorkerRequest {
  readonly type: string;
  /** From 1 to the number of workers. It comes with `start`, as `config` does. */
  readonly poolId: number;
  readonly context: {
    readonly files: readonly { readonly filepath: string }[];
    config: { readonly name?: string; readonly env: object };
  };
}

/** A child process or a thread that runs test files. */
export interface PoolWorker {
  readonly _fork?: { readonly stderr: NodeJS.ReadableStream | null };
  env: NodeJS.ProcessEnv;
  on(event: string, listener: (cause: unknown, signal?: string | null) => void): void;
  off(event: string, listener: unknown): void;
  send(request: WorkerRequest): void;
}

export interface Script {
  readonly code: string;
}

export type RemapV8 = (url: string, offset: number, script: Script, functions: V8Function[]) => Promise<IstanbulFiles>;

export interface SuiteRun {
  /** In Vitest 5, the path of a JSON file that holds it. */
  readonly coverage: IstanbulFiles | string | undefined;
  readonly testFiles: readonly string[];
  readonly projectName?: string;
  readonly environment: string;
}

export interface CoverageReader {
  onFileRead(coverage: unknown): void;
  onFinished(project: Project, environment: string): Promise<void>;
}

export interface Provider {
  readonly name: string;
  readonly options: { cleanOnRerun?: boolean };
  onAfterSuiteRun(run: SuiteRun): void;
  readCoverageFiles(reader: CoverageReader): Promise<void>;
  generateCoverage<Count>(context: { allTestsRun: boolean }): Promise<CoverageMap<Count> | undefined>;
  generateReports(): Promise<void>;
  getUntestedFiles(tested: string[]): Promise<string[]>;
  remapCoverage: RemapV8;
}

export type UnhandledError = { readonly VITEST_TEST_PATH?: string; readonly message?: string } | null;

export interface Vitest {
  readonly version: string;
  readonly config: Config & {
    readonly coverage: {
      readonly customProviderModule?: string;
      readonly thresholds?: object;
      readonly ignoreClassMethods?: readonly string[];
    };
  };
  readonly projects: readonly Project[];
  readonly coverageProvider: Provider | undefined;
  readonly state: {
    readonly idMap: ReadonlyMap<string, { readonly file: { readonly id: string; readonly name: string } }>;
    getUnhandledErrors(): readonly UnhandledError[];
  };
  readonly logger: {
    error(...parts: unknown[]): void;
    printError(error: unknown, options: { project: Project }): void;
    printUnhandledErrors(errors: readonly unknown[]): void;
  };
  _checkUnhandledErrors(errors: readonly unknown[]): void;
  report(event: string, ...details: unknown[]): Promise<void>;
  cancelCurrentRun(reason: string): Promise<void>;
  getRootProject(): Project;
  getProjectByName(name: string): Project;
  runFiles(specifications: Specification[], allTestsRun: boolean): Promise<unknown>;
}
