// The parts of Jest 29 and 30 that the hooks use.
import type { CoverageMap, IstanbulFiles, ReportedCase, V8Function } from "../../javascript/hooks/types.ts";

export interface GlobalConfig {
  readonly coverageThreshold?: object;
  readonly testSequencer: string;
  readonly globalTeardown?: string;
}

export interface TestWatcher {
  readonly state: { readonly interrupted: boolean };
  setState(state: { interrupted: boolean }): Promise<void>;
}

export interface ProjectConfig {
  readonly id: string;
  readonly rootDir: string;
  readonly roots: readonly string[];
  readonly globalTeardown?: string;
  readonly transform: readonly (readonly [pattern: string, path: string])[];
}

export interface Environment {
  readonly global: { readonly process?: { env: NodeJS.ProcessEnv } };
}

export interface TestContext {
  readonly config: ProjectConfig;
  readonly moduleMap: { getRawModuleMap(): { readonly mocks: ReadonlyMap<string, string> } };
  readonly hasteFS: { matchFilesWithGlob(globs: string[], root: string): Iterable<string> };
}

export interface Test {
  readonly path: string;
  readonly context: TestContext;
}

export interface V8Script {
  /** An absolute path. */
  readonly url: string;
  readonly functions: readonly V8Function[];
}

export interface Transform {
  readonly code: string;
  readonly originalCode: string;
  readonly sourceMapPath?: string | null;
  /** Jest 29 alone. */
  readonly wrapperLength?: number;
}

export interface V8Entry {
  readonly result: V8Script;
  readonly codeTransformResult?: Transform | undefined;
}

export interface FileResult {
  readonly numFailingTests: number;
  readonly testExecError?: unknown;
  readonly snapshot: { readonly unchecked: number };
  readonly failureMessage?: string | null;
  readonly console?: readonly { readonly message: string }[];
  readonly testResults: readonly ReportedCase[];
  readonly coverage?: IstanbulFiles | undefined;
  v8Coverage?: readonly V8Entry[] | undefined;
}

export interface CoverageReporter {
  readonly _globalConfig: GlobalConfig;
  readonly _context: object;
  readonly _coverageMap: CoverageMap;
  onTestResult(test: Test, result: FileResult): void | Promise<void>;
  onRunComplete(contexts: Iterable<TestContext>): Promise<void>;
  _addUntestedFiles(contexts: Iterable<TestContext>): Promise<void>;
  _getCoverageResult<Count>(): Promise<{ map: CoverageMap<Count> }>;
}

/** An instance of `v8-to-istanbul`. */
export interface Converter {
  readonly covSources: readonly { source: { lines: { count: number }[] } }[];
  branches: object;
  functions: object;
  load(): Promise<void>;
  applyCoverage(functions: readonly V8Function[]): void;
  toIstanbul(): IstanbulFiles;
}
