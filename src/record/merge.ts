import { resolve } from "node:path";
import { type CheckOptions, openGate } from "../check/gate.ts";
import type { Config } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { changedFiles, readManifest } from "../coverage/report_set_manifest.ts";
import { ReportSetWriter } from "../coverage/report_set_writer.ts";
import { shortened } from "../output/wording.ts";
import { discoverSources, filesOf } from "../ownership/sources.ts";
import { codeAroundTests } from "../ownership/support_files.ts";
import { ingestRun } from "../store/ingest.ts";
import { prune } from "../store/prune.ts";
import type { Run, SuiteListing } from "../store/run.ts";
import { Store } from "../store/store.ts";
import { ParityError } from "../system/errors.ts";
import { sortedPaths } from "../system/paths.ts";
import { destinationOf, publish, waitingFor, withoutRepeats } from "./destination.ts";
import { checkPublished } from "./handoff.ts";
import type { TestOptions, TestRun } from "./options.ts";
import { readShardFile, settingsOfShards, type ShardFile } from "./shard_file.ts";
import { openStaging } from "./staging.ts";
import { SuiteReports } from "./suite_reports.ts";
import { type Suite, suitesOf } from "./suites.ts";
import { openWorkspace } from "./workspace.ts";

/** What `merge` takes. */
export interface MergeOptions extends CheckOptions, Pick<TestOptions, "output" | "check" | "signal" | "onEvent"> {
  /** The report directory of each shard. */
  readonly shards: readonly string[];
}

type Found = ShardFile & { readonly folder: string };

/**
 * Joins the shards of one run into the report set that a single run would publish, ingests their evidence, and checks
 * that set. A missing, repeated or mismatched shard is a {@linkcode ParityError}, and changes nothing.
 */
export async function merge(given: MergeOptions): Promise<TestRun> {
  const options = { ...given, onWarning: withoutRepeats(given.onWarning) };
  const config = loadConfig(options);
  const { root } = config;
  await openGate(config, options);
  const discovered = discoverSources(config, options);
  const suites = await suitesOf(config, options, discovered);
  const { published, target } = destinationOf(config, options);
  const shards = options.shards.map((folder) => ({ ...readShardFile(folder), folder })).sort((a, b) =>
    a.index - b.index
  );
  refuseIncomplete(shards);
  for (const shard of shards) refuseMismatch(shard, config, suites, filesOf(discovered));

  using _workspace = await openWorkspace(root, waitingFor(options));
  using store = new Store(root, options.onWarning);
  using staging = await openStaging(target, waitingFor(options));
  const writer = new ReportSetWriter(staging.folder, root, target);
  const listings = writeReports(config, suites, shards, writer);
  const runs = shards.flatMap(({ runs }) => runs);
  store.write(() => [...runs, ...closingPart(runs, listings)].map((run) => ingestRun(store, run)));
  prune(store);
  publish(discovered, writer, staging, options.signal);

  if (options.check === false) return { passed: true, results: [], published };
  const check = await checkPublished(config, target, { ...options, discovered });
  return { passed: check.passed, results: [], published, check };
}

function refuseIncomplete(shards: readonly Found[]): void {
  const [first] = shards;
  if (!first) throw new ParityError("Cannot merge: no shard is named");
  for (const [position, shard] of shards.entries()) {
    const both = `Cannot merge ${shards[position - 1]?.folder} and ${shard.folder}`;
    if (shard.count !== first.count) {
      throw new ParityError(`${both}: one is a shard of ${first.count}, one of ${shard.count}`);
    }
    if (shard.index === shards[position - 1]?.index) {
      throw new ParityError(`${both}: shard ${shard.index}/${shard.count} is repeated`);
    }
    if (shard.split !== first.split) {
      const hint = "Run every shard on the same commit, with the same --timings file.";
      throw new ParityError(`${both}: they do not match, having found or split the tests differently`, { hint });
    }
  }
  const present = new Set(shards.map(({ index }) => index));
  const missing = Array.from({ length: first.count }, (_, index) => index + 1).filter((index) => !present.has(index));
  if (missing.length > 0) {
    const names = shortened(missing.map((index) => `${index}/${first.count}`), 10).join(", ");
    throw new ParityError(`Cannot merge: missing shard ${names}`, {
      hint: "A shard in which a test failed writes nothing.",
    });
  }
}

function refuseMismatch(
  { folder, settings, suites: shares }: Found,
  { root, file }: Config,
  suites: readonly Suite[],
  files: readonly string[],
): void {
  const hint = "Run the shards and the merge on the same commit.";
  if (settings !== settingsOfShards(suites) || shares.length !== suites.length) {
    throw new ParityError(`Cannot merge ${folder}: its test settings do not match those of ${file}`, { hint });
  }
  const manifest = readManifest(resolve(folder));
  const added = files.filter((path) => !manifest.sources.has(path));
  const changed = shortened([...changedFiles(manifest, root), ...added], 10).join(", ");
  if (changed) throw new ParityError(`Cannot merge ${folder}: it does not match this checkout in ${changed}`, { hint });
}

function writeReports(
  config: Config,
  suites: readonly Suite[],
  shards: readonly Found[],
  writer: ReportSetWriter,
): SuiteListing[] {
  const parts = suites.map((suite, index) => ({
    suite,
    reports: new SuiteReports(suite, writer),
    shares: shards.map(({ suites }) => suites[index]!),
  }));
  for (const { suite: { sources }, shares } of parts) writer.expect({ sources, tests: shares[0]!.tests });
  writer.expectSupport(codeAroundTests(config, sortedPaths(parts.flatMap(({ shares }) => shares[0]!.tests))));
  for (const { reports, shares } of parts) {
    for (const [test, lines] of shares.flatMap(({ lines }) => lines)) {
      lines ? reports.add(test, new Map(lines)) : reports.addFailure(test);
    }
  }
  return parts.map(({ reports, shares }) => {
    const { fingerprint, tests } = shares[0]!;
    const unloaded = reports.addUnloaded(...shares.map(({ unloaded }) => new Map(unloaded)));
    return { suite: fingerprint, tests, loaded: [...reports.loaded], unloaded: [...unloaded] };
  });
}

/** No shard knows the whole listing, so it follows as one more part of the last run. */
function closingPart(runs: readonly Run[], listings: readonly SuiteListing[]): Run[] {
  const last = runs.at(-1);
  if (!last?.seen) return [];
  return [{ ...last, part: last.part! + 1, results: [], seen: { states: last.seen.states, outlines: [], listings } }];
}
