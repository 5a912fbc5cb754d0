import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { SHARD_FILE } from "../impact/project.ts";
import type { LinesByPath, Run } from "../store/run.ts";
import { messageOf, ParityError } from "../system/errors.ts";
import { isFile } from "../system/files.ts";
import { fingerprintOf } from "../system/hashes.ts";
import type { Shard } from "./options.ts";
import { parseShard } from "./shard_schema.ts";
import type { Suite } from "./suites.ts";

const FORMAT_VERSION = 1;
const MAX_SHARD_MIB = 500;

/** What a shard hands to `merge`, beside its partial report set. */
export interface ShardFile extends Shard {
  /** Equal for shards that found the same tests and dealt them out alike. */
  readonly split: string;
  /** Equal for shards that ran with the same settings. */
  readonly settings: string;
  readonly suites: readonly {
    readonly fingerprint: string;
    readonly tests: readonly string[];
    /** Of this shard's tests. A quarantined failure has none. */
    readonly lines: readonly (readonly [test: string, lines: LinesByPath | null])[];
    readonly unloaded: LinesByPath;
  }[];
  readonly runs: readonly Run[];
}

export function settingsOfShards(suites: readonly Suite[]): string {
  return fingerprintOf(
    suites.map(({ settings: { runner, command, args, cwd }, scope }) => [runner, command, args, cwd, scope]),
  );
}

export function writeShardFile(folder: string, shard: ShardFile): void {
  Deno.writeFileSync(join(folder, SHARD_FILE), gzipSync(JSON.stringify({ version: FORMAT_VERSION, ...shard })));
}

export function readShardFile(folder: string): ShardFile {
  const path = join(folder, SHARD_FILE);
  if (!isFile(path)) {
    const hint = 'Name the report directories of "parity test --shard". A shard in which a test failed writes none.';
    throw new ParityError(`Cannot merge ${folder}: it holds no ${SHARD_FILE}`, { hint });
  }
  const bytes = Deno.readFileSync(path);
  let content;
  try {
    content = JSON.parse(gunzipSync(bytes, { maxOutputLength: MAX_SHARD_MIB * 2 ** 20 }).toString());
  } catch (cause) {
    const hint = `Copy the shard again. Unpacked, it may hold ${MAX_SHARD_MIB} MiB.`;
    throw new ParityError(`Cannot read ${path}: ${messageOf(cause)}`, { hint, cause });
  }
  const shard = content?.version === FORMAT_VERSION ? parseShard(content) : "version";
  if (typeof shard !== "string") return shard;
  throw new ParityError(`Cannot read ${path}: it is not a shard of version ${FORMAT_VERSION}, by its ${shard}`, {
    hint: "Run the shards and the merge with the same Parity.",
  });
}
