import { refuseOptions, splitArguments, wordsOf } from "../arguments.ts";

const TAKES_VALUE = new RegExp(
  "^(-r|-C|--(require|import|conditions|(experimental-)?loader|env-file(-if-exists)?|disable-warning|input-type|title" +
    "|unhandled-rejections|dns-result-order|localstorage-file|experimental-(config-file|default-type|test-isolation|test-tag-filter)" +
    "|test-(concurrency|coverage-(branches|exclude|functions|include|lines)|global-setup|isolation|(name|skip)-pattern" +
    "|random-seed|reporter(-destination)?|timeout)))$",
);
const UNUSABLE = /^--(watch.*|test-shard|test-rerun-failures)$/;
const SETTINGS = /^--(env-file(-if-exists)?|(experimental-)?(default-)?config-file)$/;
const THRESHOLD = /^--test-coverage-(branches|functions|lines)$/;
const INCLUDE_ALL = "--test-coverage-include-all";
const REPLACED =
  /^--(test|experimental-test-coverage|test-concurrency|test-reporter(-destination)?|test-coverage-include-all)$/;
/** These would run the project's code while tests are only listed, or change the order of events. */
const NOT_FOR_LISTING = /^--(test-global-setup|test-random.*|(experimental-)?test-isolation)$/;

/** What `test.args` means for each kind of process. */
export interface NodeOptions {
  readonly listing: readonly string[];
  readonly running: readonly string[];
  /** The options that measure unloaded sources, if the user asked for that. */
  readonly unloaded: readonly string[] | undefined;
  readonly thresholds: readonly string[];
  /** The option that keeps files from running at the same time. */
  readonly serialBecause: string | undefined;
  /** The files that Node reads before any code runs. */
  readonly settingsFiles: readonly string[];
}

export function readOptions(words: readonly string[]): NodeOptions {
  const args = splitArguments(words, (name) => TAKES_VALUE.test(name));
  refuseOptions(args, UNUSABLE, "Remove it: Parity runs each test file once.");
  const isKept = (name: string): boolean => !REPLACED.test(name) && !THRESHOLD.test(name);
  const filters = wordsOf(args, (name) => /^--test-coverage-(in|ex)clude/.test(name));
  return {
    listing: [...wordsOf(args, (name) => isKept(name) && !NOT_FOR_LISTING.test(name)), ...args.paths, ...args.rest],
    running: wordsOf(args, isKept),
    unloaded: filters.includes(INCLUDE_ALL) ? filters : undefined,
    settingsFiles: args.options.filter(({ name }) => SETTINGS.test(name)).map(({ value }) =>
      value ?? "node.config.json"
    ),
    thresholds: wordsOf(args, (name) => THRESHOLD.test(name)),
    serialBecause: args.options.find(({ name, value }) =>
      name === "--test-global-setup" || (name === "--test-concurrency" && value === "1") ||
      (/test-isolation$/.test(name) && value === "none")
    )?.words.join(" "),
  };
}

/** The argument that names one file. From Node 21 on it is a glob, in which a backslash escapes nothing. */
export function fileArgument(path: string, major: number): string {
  if (major < 21) return path;
  // Braces are expanded even inside brackets, so `{` is written as "no other character".
  return path.replace(/[*?[(]/g, "[$&]").replaceAll("{", "[^ -z|-\uffff]");
}

/** Whether a loader may rewrite modules in such a way that Node puts their coverage on the wrong lines. */
export function misplacesLines(options: string, major: number): boolean {
  const hasLoader = /(^|\s)(-r|--(require|import|(experimental-)?(loader|transform-types)))\b/.test(options);
  return hasLoader && (major < 22 || !options.includes("--enable-source-maps"));
}
