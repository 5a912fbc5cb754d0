import { join } from "node:path";
import type { Measurement } from "../coverage/model.ts";
import type { Changes } from "../impact/changes.ts";
import type { SuiteFacts } from "../impact/suite_facts.ts";
import { openConfined } from "../runners/confined.ts";
import type { Runner, RunnerContext } from "../runners/runner.ts";
import type { Ledger } from "../store/ledger.ts";
import { ParityError } from "../system/errors.ts";
import { randomSuffix } from "../system/files.ts";
import { sortedPaths } from "../system/paths.ts";
import { statePaths } from "../system/state.ts";
import type { TestOptions } from "./options.ts";
import type { Suite } from "./suites.ts";

type Listener = Pick<RunnerContext, "measured" | "observed">;

/** A suite in one run. Its runner starts only when it is needed, since that alone can take a second. */
export class OpenSuite implements SuiteFacts, AsyncDisposable {
  readonly suite: Suite;
  readonly fingerprint: string;
  readonly sources: ReadonlySet<string>;
  /** Aborts at an interrupt, and when the run is over. */
  readonly signal: AbortSignal;
  tests: readonly string[] = [];
  /** Hears what the runner hands over. Set it before the runner starts. */
  listener: Listener = { measured() {}, observed() {} };
  readonly #place: { readonly root: string; readonly target: string };
  readonly #onEvent: TestOptions["onEvent"];
  readonly #over = new AbortController();
  #runner: Runner | undefined;

  constructor(suite: Suite, fingerprint: string, place: { root: string; target: string }, options: TestOptions) {
    this.suite = suite;
    this.fingerprint = fingerprint;
    this.sources = new Set(suite.sources);
    this.signal = AbortSignal.any([this.#over.signal, ...options.signal ? [options.signal] : []]);
    this.#place = place;
    this.#onEvent = options.onEvent;
  }

  get settings(): Suite["settings"] {
    return this.suite.settings;
  }

  /** Finds the tests: in the store, if nothing but function bodies changed, else from the runner. */
  async list(known?: { ledger: Ledger; changes: Changes }): Promise<void> {
    const listing = this.settings.runner === undefined ? undefined : known?.ledger.listings.get(this.fingerprint);
    if (known && listing) {
      const changes = await known.changes.since(listing.snapshot);
      if (changes.every(({ revision }) => !revision.widened)) return void (this.tests = listing.tests);
    }
    this.tests = sortedPaths((await this.runner()).tests);
    if (this.settings.runner !== undefined && this.tests.length === 0) {
      const cwd = join(this.#place.root, this.settings.cwd);
      const hint = "Check test.cwd, test.args and the framework's own config.";
      throw new ParityError(`The ${this.settings.runner} runner found no test in ${cwd}`, { hint });
    }
  }

  async runner(): Promise<Runner> {
    if (this.#runner) return this.#runner;
    const { root, target } = this.#place;
    const { settings, kind, sources, owners, workers } = this.suite;
    const scratch = join(statePaths(root).scratch, randomSuffix());
    Deno.mkdirSync(scratch, { recursive: true });
    this.listener.observed(undefined, { variables: kind.variables ?? [] });
    return this.#runner = await openConfined(kind, {
      root,
      cwd: join(root, settings.cwd),
      settings,
      sources,
      owners: sortedPaths(owners.keys()),
      workers,
      scratch,
      cache: join(statePaths(root).cache, settings.runner ?? "command"),
      reports: target,
      signal: this.signal,
      measured: (test: string, files: Measurement) => this.listener.measured(test, files),
      observed: (test, observation) => this.listener.observed(test, observation),
      notice: (message) => this.#onEvent?.({ type: "notice", message }),
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#over.abort();
    await this.#runner?.close?.();
  }
}
