// The little that the warm hooks use of Vitest's own types.

export interface Task {
  readonly type: "test" | "suite";
  mode: string;
  readonly tasks?: readonly Task[];
  readonly result?: { readonly state: string; readonly errors?: readonly { readonly message?: string }[] };
}

export interface TestRunner {
  readonly config: { readonly dangerouslyIgnoreUnhandledErrors?: boolean };
  readonly workerState: { readonly ctx: { readonly files: unknown[] }; rpc: object };
  importFile(path: string, source: string): unknown;
  onBeforeRunTask(test: Task): Promise<void>;
  onAfterRunTask(test: Task): void;
  onAfterRunFiles(files: readonly Task[]): void;
}

export interface Exports {
  readonly TestRunner: new (config: unknown) => TestRunner;
  readonly vi: Readonly<Record<"useRealTimers" | "unstubAllGlobals" | "unstubAllEnvs", () => void>>;
}

export interface Config {
  runner?: string;
  isolate: boolean;
  bail: number;
  readonly globalSetup: readonly string[];
  readonly browser?: { readonly enabled: boolean };
  readonly experimental?: { readonly viteModuleRunner?: boolean };
}

export interface Specification {
  readonly moduleId: string;
  readonly pool: string;
  readonly project: { readonly config: Config };
}

export interface Vitest {
  readonly config: Config;
  runFiles(specifications: Specification[], allTestsRun: boolean): Promise<unknown>;
  cancelCurrentRun(reason: string): unknown;
}

/** What Parity tells the hooks, in `plan.json` beside them. */
export interface Plan {
  /** The absolute path of the test. */
  readonly test: string;
  /** The URL of Vitest's entry point. */
  readonly vitest: string;
}
