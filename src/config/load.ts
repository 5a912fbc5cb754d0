import { basename, dirname } from "node:path";
import { CORE_SCHEMA, loadAll, mergeTag, YAMLException } from "npm:js-yaml@5.6.2";
import { ParityError } from "../system/errors.ts";
import { isFile, readBoundedText } from "../system/files.ts";
import type { Config, GenerateSettings } from "./config.ts";
import { type Document, invalidConfig, unknownKeys, validate } from "./schema.ts";
import { buildStructure, buildTestSettings, unusedKeyWarnings } from "./structures.ts";

export const CONFIG_FILE = "parity.yaml";
const MAX_CONFIG_MIB = 8;
const DEFAULT_REPORTS = ".parity/per-test";
const DEFAULT_CANDIDATES = [DEFAULT_REPORTS, "parity-coverage.json", "coverage-xml", "clover.xml", "cobertura.xml"];

/** What every job of the library takes. */
export interface ProjectOptions {
  /** The path of the config. Its real folder is the project root. The default is `./parity.yaml`. */
  readonly config?: string | undefined;
  /** Receives what deserves attention but fails nothing. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** Reads and validates a config. A copy that lies elsewhere takes the name and the root of its `original`. */
export function loadConfig({ config: path = CONFIG_FILE, onWarning }: ProjectOptions, original?: Config): Config {
  if (!isFile(path)) {
    throw new ParityError(
      "parity.yaml not found. Run from project root, place parity.yaml there, or use --config=path.",
      { hint: path === CONFIG_FILE ? 'To write one, run "parity init".' : `There is no file at ${path}` },
    );
  }
  const file = original?.file ?? basename(path);
  const content = parseYaml(file, readBoundedText(path, MAX_CONFIG_MIB));
  // Warnings come first, because a misspelt key is often why a required one is missing.
  for (const warning of unknownKeys(file, content)) onWarning?.(warning);
  const top = validate(file, content);
  const root = original?.root ?? (path === CONFIG_FILE ? Deno.realPathSync(".") : dirname(Deno.realPathSync(path)));
  const source = { file, root, top };
  for (const warning of unusedKeyWarnings(source)) onWarning?.(warning);

  const reports = top.test?.reports?.trim() || DEFAULT_REPORTS;
  return {
    file,
    root,
    document: top,
    coverageCandidates: top.coverage_xml ?? [...new Set([reports, ...DEFAULT_CANDIDATES])],
    globalMinimum: top.min_coverage_global,
    baseline: top.baseline ?? "parity-baseline.json",
    reports,
    test: buildTestSettings(source, "test"),
    structures: (top.structure ?? []).map((entry, index) => buildStructure(source, entry, index)),
    impact: { ignore: [], always: [], inputs: {}, ...top.impact },
    generate: generateSettings(file, top.generate),
  };
}

function generateSettings(file: string, given: Document["generate"] = {}): GenerateSettings {
  // The value stays out of the message, since it may be the key itself.
  if (given.api_key_env !== undefined && !/^[A-Z_][A-Z\d_]*$/.test(given.api_key_env)) {
    throw invalidConfig(file, "generate.api_key_env must be the name of a variable, in capitals, and never the key");
  }
  return {
    provider: given.provider ?? (given.command === undefined ? undefined : "command"),
    model: given.model,
    command: given.command,
    baseUrl: given.base_url,
    apiKeyEnv: given.api_key_env,
    tokenBudget: given.token_budget ?? 500_000,
    maxReplyTokens: given.max_reply_tokens ?? 8_000,
    timeLimitSeconds: given.time_limit ?? 1_800,
    testTimeoutSeconds: given.test_timeout ?? 60,
    concurrency: given.concurrency ?? 4,
  };
}

function parseYaml(file: string, text: string): unknown {
  try {
    const documents = loadAll(text, { schema: CORE_SCHEMA.withTags(mergeTag) }).filter((content) => content !== null);
    if (documents.length === 1) return documents[0];
    throw documents.length === 0
      ? invalidConfig(file, "it is empty", 'Remove it and run "parity init".')
      : invalidConfig(file, "it holds several YAML documents", 'Remove the "---" between them.');
  } catch (cause) {
    if (!(cause instanceof YAMLException)) throw cause;
    const [detail, , ...excerpt] = cause.message.split("\n");
    throw new ParityError(`Invalid YAML in ${file}: ${detail}`, { hint: excerpt.join("\n") || undefined, cause });
  }
}
