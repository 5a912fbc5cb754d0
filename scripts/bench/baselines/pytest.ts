// pytest-cov where the project has it, else `coverage run`; Cobertura from either.
import { join } from "node:path";
import { shellQuote } from "../../../src/execution/launch.ts";
import { findEnvironment } from "../../../src/runners/pytest/environment.ts";
import { testArgument } from "../../../src/runners/test_argument.ts";
import type { Baseline, BaselineContext, Recipe } from "../baseline.ts";

/** Prints whether the coverage config names its sources, and whether pytest's config passes --cov. */
const PROBE = `
import json, os, sys, coverage, pytest
class Probe:
    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config):
        options = early_config.known_args_namespace
        config = coverage.Coverage(data_file=None, config_file=getattr(options, "cov_config", True)).config
        named = any(getattr(config, key, None) for key in ("source", "source_pkgs", "source_dirs", "run_include"))
        facts = {"hasSource": named, "hasPlugin": hasattr(options, "cov_source"), "hasCov": bool(getattr(options, "cov_source", None))}
        print(json.dumps(facts), flush=True)
        os._exit(0)
        yield
pytest.main(sys.argv[1:], plugins=[Probe()])
`;

interface Facts {
  readonly hasSource: boolean;
  readonly hasPlugin: boolean;
  readonly hasCov: boolean;
}

const factsByFolder = new Map<string, Facts>();

export const baseline: Baseline = {
  perFile: (test, context) => recipe([testArgument(context, test.replace(/::doctest$/, ""))], context),
  ordinary: (context) => recipe([], context),
};

function factsOf(python: string, { cwd, settings }: BaselineContext): Facts {
  const key = JSON.stringify([cwd, settings.args]);
  if (!factsByFolder.has(key)) {
    const { stdout } = new Deno.Command(python, { args: ["-c", PROBE, ...settings.args], cwd }).outputSync();
    factsByFolder.set(key, JSON.parse(new TextDecoder().decode(stdout)));
  }
  return factsByFolder.get(key)!;
}

function recipe(files: readonly string[], context: BaselineContext): Recipe {
  const { root, tmp, settings, sourceFolders } = context;
  const { python, variables } = findEnvironment(context);
  const { hasSource, hasPlugin, hasCov } = factsOf(python, context);
  const artifact = join(tmp, "coverage.xml");
  const sources = hasSource || hasCov ? [] : sourceFolders.map((folder) => join(root, folder));
  const module = (...words: string[]): string => [python, "-m", ...words].map(shellQuote).join(" ");
  const pytest = ["pytest", "-q", "-o", `cache_dir=${join(tmp, "cache")}`, ...settings.args, ...files];
  const exports = Object.entries({ ...variables, COVERAGE_FILE: join(tmp, ".coverage") })
    .map(([name, value]) => `export ${name}=${shellQuote(value)}; `).join("");
  // 5 is a file that is skipped as it is imported.
  const passing = (command: string): string => `{ ${command} || [ $? = 5 ]; }`;

  if (hasPlugin) {
    const cov = hasCov ? [] : hasSource ? ["--cov"] : sources.map((source) => `--cov=${source}`);
    const command = module(...pytest, ...cov, `--cov-report=xml:${artifact}`, "--cov-fail-under=0");
    return { line: exports + passing(command), artifact };
  }
  const source = sources.length > 0 ? [`--source=${sources.join(",")}`] : [];
  const steps = [
    passing(module("coverage", "run", ...source, "-m", ...pytest)),
    `{ [ -e "$COVERAGE_FILE" ] || ${module("coverage", "combine", "-q")}; }`,
    module("coverage", "xml", "-q", "--fail-under=0", "-o", artifact),
  ];
  return { line: exports + steps.join(" && "), artifact };
}
