import { basename } from "node:path";
import { CONFIG_FILE } from "../config/load.ts";
import { exists } from "../system/files.ts";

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

/** Writes a `parity.yaml`, unless there is one. */
export function init({ config = CONFIG_FILE }: InitOptions = {}): Promise<InitResult> {
  const created = !exists(config);
  if (created) Deno.writeTextFileSync(config, STARTER, { createNew: true });
  return Promise.resolve({ file: basename(config), created, notes: [] });
}
