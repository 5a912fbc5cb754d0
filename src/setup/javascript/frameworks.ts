import { splitArguments, valuesOf } from "../../runners/arguments.ts";
import type { TestBlock, Unmeasured } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";
import type { Threshold } from "../thresholds.ts";
import { onlyOptions, withoutOptions } from "./arguments.ts";
import { c8Unmeasured, jestUnmeasured, vitestUnmeasured } from "./coverage.ts";
import { denoPermissions } from "./permissions.ts";
import { argumentsOf, type Command } from "./scripts.ts";
import { c8Thresholds, denoThresholds, jestThresholds, nodeThresholds, vitestThresholds } from "./thresholds.ts";

/** A framework as one package uses it. */
export interface Usage {
  readonly folder: Folder;
  readonly commands: readonly Command[];
  /** What its script passes to the framework. */
  readonly args: readonly string[];
  /** The project path of its config, and what that says. */
  readonly file: string;
  readonly config: unknown;
}

export interface Framework {
  /** The value of `test.runner`. */
  readonly runner: string;
  /** The files that configure it, in the order in which it looks for them. */
  readonly configs: readonly string[];
  /** Another tool's files, which it reads where it has none of its own. */
  readonly borrowedConfigs?: readonly string[];
  /** The keys of its config that make it run other packages too. */
  readonly workspaceKeys?: readonly (readonly string[])[];
  readonly workspaceFiles?: readonly string[];
  /** Matches a test that needs it. */
  readonly mark?: RegExp;
  /** Matches the arguments that make it run one file at a time, as tests that share a database need. */
  readonly serial?: RegExp;
  /** The packages that can measure for it, the usual first, where it needs one. */
  readonly measurers?: readonly string[];
  argumentsIn(command: Command): string[] | undefined;
  /** What `parity test` needs in order to run the tests as the script does. */
  settings(usage: Usage): Pick<TestBlock, "args" | "permissions">;
  thresholds(usage: Usage): Threshold[] | Promise<Threshold[]>;
  unmeasured?(usage: Usage): Unmeasured | Promise<Unmeasured>;
}

function modules(stem: string): string[] {
  return ["ts", "mts", "cts", "js", "mjs", "cjs"].map((extension) => `${stem}.${extension}`);
}

/** A test of tape's is a script that fails by its exit code, so Node can run those that it finds by itself. */
function tapeArguments(command: Command): string[] | undefined {
  const args = splitArguments(argumentsOf(command, "tape") ?? [], (name) => /^(-r|--require)$/.test(name));
  if (args.paths.length === 0 || !args.paths.every((path) => /^(\.\/)?test(\/.*)?\.[cm]?js$/.test(path))) {
    return undefined;
  }
  return valuesOf(args, "-r", "--require").flatMap((module) => ["--require", module]);
}

const MOCHA_DROPPED = /^(-[RObwpjcC]|--(reporter.*|bail|watch.*|parallel|jobs|(no-)?colors?))$/;
const MOCHA_DROPPED_VALUE = /^(-[ROj]|--(reporter.*|watch-.*|jobs))$/;
const DENO_DROPPED =
  /^(-[a-zA-Z]*[APRWNESq]\w*|--(allow-(?!import|scripts).*|permission-set|coverage.*|clean|watch.*|parallel|doc|fail-fast|shuffle|reporter|junit-path))$/;
const NODE_DROPPED =
  /^--(test|watch|experimental-test-coverage|test-(reporter.*|coverage-(lines|branches|functions)))$/;

export const FRAMEWORKS: readonly Framework[] = [
  {
    runner: "vitest",
    configs: modules("vitest.config"),
    borrowedConfigs: modules("vite.config"),
    workspaceKeys: [["test", "projects"], ["test", "workspace"]],
    workspaceFiles: [...modules("vitest.workspace"), "vitest.workspace.json"],
    mark: /["']vitest["']/,
    serial: / --(no-file-parallelism|fileParallelism=false|maxWorkers[= ]1) /,
    measurers: ["@vitest/coverage-v8", "@vitest/coverage-istanbul"],
    argumentsIn: (command) => argumentsOf(command, "vitest"),
    settings: ({ args }) => ({
      args: onlyOptions(args, /^(-c|--(config|dir|environment|project))$/, /^--(globals|dom)$/),
    }),
    thresholds: vitestThresholds,
    unmeasured: vitestUnmeasured,
  },
  {
    runner: "jest",
    configs: [...modules("jest.config"), "jest.config.json"],
    workspaceKeys: [["projects"]],
    mark: /["']@jest\/globals["']|\bjest\.\w+\(/,
    serial: / (-i|--runInBand|(-w|--maxWorkers)[= ]1) /,
    argumentsIn: (command) => argumentsOf(command, "jest"),
    settings: ({ args }) => ({ args: onlyOptions(args, /^(-c|--(config|env|testEnvironment|rootDir))$/) }),
    thresholds: jestThresholds,
    unmeasured: jestUnmeasured,
  },
  {
    runner: "mocha",
    configs: ["cjs", "js", "yaml", "yml", "jsonc", "json"].map((extension) => `.mocharc.${extension}`),
    measurers: ["c8", "nyc"],
    argumentsIn: (command) => argumentsOf(command, "mocha"),
    settings: ({ args }) => ({ args: withoutOptions(args, MOCHA_DROPPED, MOCHA_DROPPED_VALUE) }),
    thresholds: c8Thresholds,
    unmeasured: c8Unmeasured,
  },
  {
    runner: "deno",
    configs: ["deno.json", "deno.jsonc"],
    workspaceKeys: [["workspace"]],
    mark: /\bDeno\.test\b/,
    argumentsIn(command) {
      const [subcommand, ...args] = argumentsOf(command, "deno") ?? [];
      return subcommand === "test" ? args : undefined;
    },
    settings: (usage) => ({
      args: withoutOptions(usage.args, DENO_DROPPED, /^--(reporter|junit-path)$/),
      permissions: denoPermissions(usage),
    }),
    thresholds: denoThresholds,
  },
  {
    runner: "node",
    configs: [],
    mark: /["']node:test["']/,
    argumentsIn(command) {
      const withTsx = argumentsOf(command, "tsx");
      const args = withTsx && !command.words.includes("node")
        ? ["--import", "tsx", ...withTsx]
        : argumentsOf(command, "node");
      return args?.includes("--test") ? args : tapeArguments(command);
    },
    settings: ({ args }) => ({ args: withoutOptions(args, NODE_DROPPED, /^--test-(reporter|coverage)/) }),
    thresholds: nodeThresholds,
    unmeasured: c8Unmeasured,
  },
];
