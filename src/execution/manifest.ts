import { dirname } from "node:path";
import { DatabaseSync, type StatementSync } from "node:sqlite";
import { ParityError, unlessMissing } from "../system/errors.ts";
import { remove } from "../system/files.ts";
import { acquireLock, type LockOptions } from "../system/lock.ts";
import { APPLICATION_ID, CLAIM, SCHEMA } from "./manifest_schema.ts";
import type { Outcome } from "./results.ts";

export const IN_MEMORY = ":memory:";
/** Where SQLite's file header holds the application's id. */
const APPLICATION_ID_OFFSET = 68;

/** What the manifest needs to know of a piece of work. */
export interface Job {
  readonly name: string;
  /** How many workers it keeps busy. The default is one. */
  readonly size?: number;
  /** What it holds while it runs. See `exclude`. */
  readonly holdings?: readonly string[];
  /** The worker that takes it before other jobs. Any idle worker may still do so. */
  readonly home?: number | undefined;
  /** Stored as JSON, for whoever reads the file. */
  readonly record?: unknown;
}

/** The queue: each job is claimed once, by one worker, and never while a job that conflicts with it runs. */
export class Manifest<Work extends Job> implements Disposable {
  readonly #database: DatabaseSync;
  readonly #held: Disposable;
  readonly #statements = new Map<string, StatementSync>();
  readonly #jobs: Work[] = [];
  readonly #lanes = new Map<string, number>();

  /** Starts an empty manifest. A file belongs to one run at a time, and replaces only an earlier manifest. */
  static async open<Work extends Job>(path = IN_MEMORY, options: LockOptions = {}): Promise<Manifest<Work>> {
    using stack = new DisposableStack();
    if (path !== IN_MEMORY) {
      Deno.mkdirSync(dirname(path), { recursive: true });
      stack.use(await acquireLock(`${path}.parity-lock`, options));
      removeManifest(path);
    }
    const database = stack.adopt(new DatabaseSync(path, { timeout: 5_000 }), (opened) => opened.close());
    // Without syncing, the file still survives a killed process, and a claim costs microseconds.
    database.exec(`PRAGMA synchronous = OFF; PRAGMA application_id = ${APPLICATION_ID}; PRAGMA journal_mode = WAL;
      PRAGMA temp_store = MEMORY; BEGIN; ${SCHEMA} COMMIT;`);
    return new Manifest(database, stack.move());
  }

  private constructor(database: DatabaseSync, held: Disposable) {
    this.#database = database;
    this.#held = held;
  }

  /** Appends jobs, in the order to start them. */
  add(jobs: readonly Work[]): void {
    this.#inTransaction(() => {
      for (const job of jobs) {
        const id = this.#jobs.push(job);
        this.#statement("INSERT INTO jobs (id, name, lane, record) VALUES (?, ?, ?, ?)")
          .run(id, job.name, this.#laneOf(job), JSON.stringify(job.record) ?? null);
      }
      this.#statement(`UPDATE lanes SET head = (SELECT min(id) FROM jobs WHERE lane = lanes.id AND state = 'pending')
        WHERE id IN (SELECT lane FROM jobs WHERE id > ?)`).run(this.#jobs.length - jobs.length);
    });
  }

  /** Keeps the holders of each pair from running at once. A holding that is paired with itself is exclusive. */
  exclude(pairs: readonly (readonly [string, string])[]): void {
    const insert = this.#statement("INSERT OR IGNORE INTO conflicts VALUES (:one, :other), (:other, :one)");
    this.#inTransaction(() => pairs.forEach(([one, other]) => insert.run({ one, other })));
  }

  /** Gives an idle worker the first job that fits the room and conflicts with none that runs. */
  claim(worker: number, room = 1): Work | undefined {
    const [row] = this.#statement(CLAIM).all({ worker, room });
    return row && this.#jobs[Number(row.id) - 1];
  }

  /** Ends the worker's job, which frees what it held. */
  finish(worker: number, outcome: Outcome, result?: unknown): void {
    this.#statement("UPDATE jobs SET state = ?, result = ? WHERE worker = ? AND state = 'running'")
      .run(outcome, JSON.stringify(result) ?? null, worker);
  }

  /** Puts a job that its worker did not get to run back in its place. */
  reclaim(worker: number): void {
    this.#statement("UPDATE jobs SET state = 'pending', worker = NULL WHERE worker = ? AND state = 'running'")
      .run(worker);
  }

  [Symbol.dispose](): void {
    this.#held[Symbol.dispose]();
  }

  #laneOf({ size = 1, home, holdings = [] }: Job): number {
    const key = JSON.stringify([size, home, holdings]);
    if (!this.#lanes.has(key)) {
      const lane = this.#lanes.size;
      this.#lanes.set(key, lane);
      this.#statement("INSERT INTO lanes (id, size, home) VALUES (?, ?, ?)").run(lane, size, home ?? null);
      for (const holding of new Set(holdings)) this.#statement("INSERT INTO holdings VALUES (?, ?)").run(lane, holding);
    }
    return this.#lanes.get(key)!;
  }

  #statement(sql: string): StatementSync {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.#database.prepare(sql));
    return this.#statements.get(sql)!;
  }

  #inTransaction(work: () => void): void {
    this.#database.exec("BEGIN");
    work();
    this.#database.exec("COMMIT");
  }
}

function removeManifest(path: string): void {
  using file = unlessMissing(() => Deno.openSync(path));
  const header = new Uint8Array(APPLICATION_ID_OFFSET + 4);
  const isForeign = file && (!file.statSync().isFile ||
    (file.readSync(header) && new DataView(header.buffer).getUint32(APPLICATION_ID_OFFSET) !== APPLICATION_ID));
  if (isForeign) {
    const hint = `Each run replaces its manifest, so choose a path of its own, or ${IN_MEMORY}.`;
    throw new ParityError(`Refusing to replace ${path}: it is not a Parity manifest`, { hint });
  }
  for (const suffix of ["-wal", "-shm", ""]) remove(path + suffix);
}
