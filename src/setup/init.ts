import { basename, dirname } from "node:path";
import { CONFIG_FILE } from "../config/load.ts";
import { ParityError } from "../system/errors.ts";
import { exists, isDirectory } from "../system/files.ts";
import { configText } from "./config_text.ts";
import { planProject } from "./plan.ts";
import { summarize } from "./summary.ts";
import { carryThresholds } from "./thresholds.ts";

const STARTER = `settings:
  namespace_roots:
    app: App
    tests: Tests
  source_extension: ".php"
  test_suffix: Test

structure:
  - name: App
    paths:
      source: app
      test: tests/Unit
    rules:
      - enforce-coverage-link
      - minimum-coverage: { min: 80 }
`;

const NOTHING_FOUND = "Found no package with both sources and tests, so this is a starter for PHP. Edit it to fit.";
const NEXT_STEP = 'Next, run "parity test". To accept the gaps that it finds today, add --update-baseline.';

/** What `init` takes. */
export interface InitOptions {
  /** The path of the config to write. Its folder is the project root. The default is `./parity.yaml`. */
  readonly config?: string | undefined;
}

/** What `init` did. */
export interface InitResult {
  /** The config's name. */
  readonly file: string;
  /** False if the file was there already. */
  readonly created: boolean;
  /** What it found in the project, a line each. */
  readonly notes: readonly string[];
}

/** Writes a `parity.yaml` that fits the project's packages, unless there is one. */
export async function init({ config = CONFIG_FILE }: InitOptions = {}): Promise<InitResult> {
  const file = basename(config);
  if (exists(config)) return { file, created: false, notes: [] };
  if (!isDirectory(dirname(config))) {
    throw new ParityError(`Cannot write ${config}: its folder does not exist`, { hint: "Check --config." });
  }
  const { structures, notes } = await planProject(Deno.realPathSync(dirname(config)));
  if (structures.length === 0) {
    Deno.writeTextFileSync(config, STARTER, { createNew: true });
    return { file, created: true, notes: [...notes, NOTHING_FOUND] };
  }
  const minimums = carryThresholds(structures.map(({ thresholds = [] }) => thresholds));
  Deno.writeTextFileSync(config, configText(structures, minimums), { createNew: true });
  return { file, created: true, notes: [...summarize(config, structures), ...minimums.notes, ...notes, NEXT_STEP] };
}
