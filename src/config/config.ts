/** How a source's path turns into its owner's path, and a path into an identifier. */
export interface Naming {
  /** Project folder to identifier prefix. */
  readonly namespaceRoots: ReadonlyMap<string, string>;
  readonly namespaceSeparator: string;
  readonly sourceExtensions: readonly string[];
  /** Empty where a test ends like its source. */
  readonly testExtensions: readonly string[];
  readonly testPrefix: string;
  readonly testSuffix: string;
}

/** `true` grants everything of a kind, and a list grants those items. */
export type Permissions = Readonly<Record<string, boolean | readonly string[]>>;

/** A number of workers, or one for each CPU. */
export type Workers = number | "cpus";

/** How one group of tests is run. */
export interface TestSettings {
  readonly runner: string | undefined;
  readonly command: string | undefined;
  readonly coverage: string | undefined;
  readonly args: readonly string[];
  readonly include: readonly string[];
  /** The globs of `run.include`, if the file sets them. */
  readonly runInclude: readonly string[] | undefined;
  /** The project folder that the runner starts in. */
  readonly cwd: string;
  /** Variables for every process of the runner. `{project_root}` is not yet filled in. */
  readonly env: Readonly<Record<string, string>> | undefined;
  readonly timeoutSeconds: number;
  readonly workers: Workers | undefined;
  readonly permissions: Permissions | undefined;
  readonly sandbox: SandboxSettings | undefined;
  /** How often a failed test is run again. */
  readonly retries: number;
  /** By name, the globs of tests that never run at the same time. */
  readonly resources: Readonly<Record<string, readonly string[]>>;
  /** Globs of tests that run and are reported, but fail nothing. */
  readonly quarantine: readonly string[];
}

/** What confines a runner. Each limit has a default. */
export interface SandboxSettings {
  /** `auto` takes the first that works. */
  readonly backend: "auto" | "bubblewrap" | "docker" | "podman";
  /** For Docker and Podman: the image to run in. */
  readonly image?: string;
  /** In place of `image`: what to build it from. */
  readonly dockerfile?: string;
  /** For all of a launch's processes together. */
  readonly memory_mb?: number;
  /** How many may exist at once. */
  readonly processes?: number;
  /** For Docker and Podman alone. */
  readonly cpus?: number;
}

/** What selection cannot learn by itself. Every path is a glob. */
export interface ImpactSettings {
  /** Files whose changes affect no test. */
  readonly ignore: readonly string[];
  /** Tests that are never skipped. */
  readonly always: readonly string[];
  /** From tests to the files that they depend on. */
  readonly inputs: Readonly<Record<string, readonly string[]>>;
}

/** Which model `parity generate` asks, and how much it may spend. A key is never among these. */
export interface GenerateSettings {
  readonly provider: string | undefined;
  readonly model: string | undefined;
  /** For the `command` provider: a shell command line. */
  readonly command: string | undefined;
  /** For a provider with a server, in place of its default. */
  readonly baseUrl: string | undefined;
  /** The name of the variable that holds the key, in place of the provider's default. */
  readonly apiKeyEnv: string | undefined;
  /** For one run of a task, prompts and replies together. */
  readonly tokenBudget: number;
  readonly maxReplyTokens: number;
  /** For one run of a task. */
  readonly timeLimitSeconds: number;
  /** For one run of one candidate. */
  readonly testTimeoutSeconds: number;
  /** How many model calls may be under way at once. */
  readonly concurrency: number;
}

/** A rule as the config lists it, not yet validated. */
export interface RuleEntry {
  readonly name: string;
  readonly parameters: Readonly<Record<string, unknown>>;
  /** Where it stands in the file, as in `structure[0].rules[1]`. */
  readonly key: string;
}

/** A folder of sources, the folder of their tests, and the rules between them. */
export interface Structure {
  readonly name: string;
  /** Where it stands in the file, as in `structure[0]`. */
  readonly key: string;
  /** The folders as the config spells them. */
  readonly spelled: { readonly source: string; readonly test: string };
  readonly sourceFolder: string;
  readonly testFolder: string;
  readonly naming: Naming;
  /** Source to owners, each relative to its folder. */
  readonly fileMap: ReadonlyMap<string, readonly string[]>;
  readonly testPatterns: readonly string[];
  readonly exclude: readonly string[];
  readonly rules: readonly RuleEntry[];
  /** The minimum of the matched rule that is appended to a structure without `rules`. */
  readonly matchedMinimum: number | undefined;
  readonly test: TestSettings;
}

/** A validated `parity.yaml`, with every default filled in. */
export interface Config {
  /** The file's name, for messages. */
  readonly file: string;
  /** The real, absolute folder of the file. */
  readonly root: string;
  /** The file's known keys, fit to be written as another config. */
  readonly document: Readonly<Record<string, unknown>>;
  readonly coverageCandidates: readonly string[];
  readonly globalMinimum: number | undefined;
  readonly baseline: string;
  readonly reports: string;
  /** The top-level settings. Each structure has its own, which start from these. */
  readonly test: TestSettings;
  readonly structures: readonly Structure[];
  readonly impact: ImpactSettings;
  readonly generate: GenerateSettings;
}
