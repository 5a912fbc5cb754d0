import { joinPath, projectPath } from "../system/paths.ts";
import type { Naming, Structure, TestSettings } from "./config.ts";
import { ruleEntriesOf } from "./rule_entries.ts";
import { type Document, invalidConfig, type StructureDocument } from "./schema.ts";

const DEFAULT_TIMEOUT_SECONDS = 300;
/** Parity finds the toolchain by the first three, in its own environment. */
export const RESERVED_VARIABLE = /^((PATH|VIRTUAL_ENV|CONDA_PREFIX)$|PARITY_)/i;
const LEGACY_KEYS = ["min_coverage", "min_matched_coverage", "enforce_coverage_link", "enforce_attribute"] as const;

export interface ConfigSource {
  readonly file: string;
  readonly root: string;
  readonly top: Document;
}

export function buildStructure(source: ConfigSource, entry: StructureDocument, index: number): Structure {
  const { file, top } = source;
  const key = `structure[${index}]`;
  const paths = entry.paths ?? { source: entry.source_path, test: entry.test_path };
  if (paths.source === undefined || paths.test === undefined) {
    const missing = `${key}.paths.${paths.source === undefined ? "source" : "test"} is missing`;
    throw invalidConfig(file, missing, 'Name both folders, as in "paths: { source: src, test: tests }".');
  }
  for (const pattern of entry.test_pattern ?? []) {
    const unknown = pattern.match(/\{(?!(dir|name|ext)\})\w*\}/)?.[0];
    if (unknown) throw invalidConfig(file, `${key}.test_pattern has ${unknown}`, "Use {dir}, {name} and {ext}.");
  }
  const fileMap = Object.entries(entry.file_map ?? {});
  return {
    name: entry.name ?? "Unnamed",
    key,
    spelled: { source: paths.source, test: paths.test },
    sourceFolder: projectFolder(source, `${key}.paths.source`, paths.source),
    testFolder: projectFolder(source, `${key}.paths.test`, paths.test),
    naming: buildNaming({ ...top.settings, ...entry.settings }),
    fileMap: new Map(fileMap.map(([path, tests]) => [joinPath(path), tests])),
    testPatterns: entry.test_pattern ?? [],
    exclude: (entry.exclude ?? []).map((glob) => glob.replace(/^\.?\/|\/$/g, "")),
    rules: ruleEntriesOf(file, key, entry, top),
    matchedMinimum: entry.rules ? undefined : entry.min_matched_coverage ?? top.min_matched_coverage,
    test: buildTestSettings(source, `${key}.test`, entry.test),
  };
}

/** Warnings for minimums that look like a gate but that `rules` switches off. */
export function unusedKeyWarnings({ file, top }: ConfigSource): string[] {
  const structures = top.structure ?? [];
  const warnings = structures.flatMap((entry, index) =>
    LEGACY_KEYS.filter((key) => entry.rules && key in entry)
      .map((key) => `structure[${index}].${key} in ${file} has no effect, because that structure lists its rules.`)
  );
  if ("min_matched_coverage" in top && structures.every((entry) => entry.rules || "min_matched_coverage" in entry)) {
    warnings.push(
      `No structure uses min_matched_coverage in ${file}. Add "- matched-coverage: { min: ${top.min_matched_coverage} }" to their rules.`,
    );
  }
  return warnings;
}

/** The top-level `test` block, with a structure's own laid over it. */
export function buildTestSettings(
  source: ConfigSource,
  key: string,
  own: StructureDocument["test"] = {},
): TestSettings {
  const top = source.top.test ?? {};
  for (const [name, block] of [["test", top], [key, own]] as const) {
    if (block.runner !== undefined && block.command !== undefined) {
      throw invalidConfig(source.file, `${name} has both "runner" and "command"`, "Keep one of them.");
    }
  }
  // What is particular to one way of running tests does not carry over to another.
  const changesRunner = own.command === undefined ? (own.runner ?? top.runner) !== top.runner : "runner" in top;
  const { timeout, workers, retries, resources, quarantine, sandbox } = { ...top, ...own };
  const merged = changesRunner ? own : { ...top, ...own };
  // A sandbox is meant for all tests, whichever way they run.
  const confinement = sandbox ? { ...top, ...own } : merged;
  return {
    runner: merged.runner,
    command: merged.command,
    coverage: merged.coverage,
    args: merged.args ?? [],
    include: (merged.include ?? []).map((glob) => glob.replace(/^\.\//, "")),
    runInclude: source.top.run?.include,
    cwd: projectFolder(source, `${"cwd" in own ? key : "test"}.cwd`, merged.cwd ?? ""),
    env: checkedVariables(source.file, [["test", changesRunner ? undefined : top.env], [key, own.env]]),
    timeoutSeconds: timeout ?? DEFAULT_TIMEOUT_SECONDS,
    workers,
    permissions: confinement.permissions,
    sandbox: confinement.sandbox && { backend: "auto", ...confinement.sandbox },
    retries: retries ?? 0,
    resources: resources ?? {},
    quarantine: quarantine ?? [],
  };
}

/** A structure's variables are laid over the top-level ones. */
function checkedVariables(file: string, blocks: [key: string, TestSettings["env"]][]): TestSettings["env"] {
  for (const [key, env = {}] of blocks) {
    for (const [name, value] of Object.entries(env)) {
      if (!/^[A-Za-z_]\w*$/.test(name)) {
        throw invalidConfig(file, `${key}.env has "${name}", which is no variable's name`);
      }
      if (RESERVED_VARIABLE.test(name)) {
        throw invalidConfig(
          file,
          `${key}.env cannot set ${name}`,
          "Set what finds the toolchain where Parity starts. PARITY_* is its own.",
        );
      }
      if (value.includes("\0")) throw invalidConfig(file, `${key}.env.${name} holds a NUL character`);
    }
  }
  const variables = blocks.flatMap(([, env = {}]) => Object.entries(env));
  return variables.length > 0 ? Object.fromEntries(variables) : undefined;
}

function buildNaming(settings: NonNullable<Document["settings"]>): Naming {
  const roots = Object.entries(settings.namespace_roots ?? { app: "App", tests: "Tests" });
  return {
    namespaceRoots: new Map(roots.map(([folder, prefix]) => [joinPath(folder), prefix])),
    namespaceSeparator: settings.namespace_separator ?? "\\",
    sourceExtensions: settings.source_extension ?? [".php"],
    testExtensions: settings.test_extension ?? [],
    testPrefix: settings.test_prefix ?? "",
    // Nobody who asks for `test_cart.py` means `test_cartTest.py`.
    testSuffix: settings.test_suffix ?? (settings.test_prefix ? "" : "Test"),
  };
}

function projectFolder({ file, root }: ConfigSource, key: string, spelled: string): string {
  // A leading slash is otherwise ignored: "/app" is the project's own.
  const folder = projectPath(root, spelled.startsWith(`${root}/`) ? spelled : joinPath(spelled));
  if (folder === undefined) {
    throw invalidConfig(file, `${key} leaves the project: "${spelled}"`, `Move ${file} to a folder that holds it.`);
  }
  return folder;
}
