import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { messageOf, ParityError, unlessMissing } from "../system/errors.ts";
import { exists, randomSuffix, rename } from "../system/files.ts";
import { makeStateFolder, statePaths } from "../system/state.ts";
import { APPLICATION_ID, MIGRATIONS } from "./schema.ts";

const BUSY_TIMEOUT_MS = 60_000;
const SQLITE_DAMAGE = /file is not a database|is malformed|malformed database|no such (table|column)|unsupported file/;

/** Content that Parity cannot have written. */
export class Damage extends Error {}

/** A project's SQLite file, at the current schema. */
export class Store implements Disposable {
  readonly #path: string;
  readonly #onWarning: ((message: string) => void) | undefined;
  readonly #statements = new Map<string, StatementSync>();
  readonly #remembered = new Map<unknown, unknown>();
  #dataVersion: number | undefined;
  #database: DatabaseSync | undefined;
  #inode: number | null | undefined;

  constructor(root: string, onWarning?: (message: string) => void) {
    makeStateFolder(root);
    this.#path = statePaths(root).store;
    this.#onWarning = onWarning;
    this.read(() => {});
  }

  /** Reads in one transaction, so that what it finds fits together. */
  read<T>(work: () => T): T {
    return this.#transaction("BEGIN", work);
  }

  /** Writes all or nothing, and waits for any other writer. */
  write<T>(work: () => T): T {
    return this.#transaction("BEGIN IMMEDIATE", work);
  }

  /** Does work that decodes what was read. If that shows damage, it does it again with an empty store. */
  async recovering<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      this.#setAside(error);
      return await work();
    }
  }

  /** What `load` last gave, unless the store was since written by another process or rolled back. */
  remember<T>(load: (store: Store) => T): T {
    const { data_version: version } = this.get<{ data_version: number }>("PRAGMA data_version")!;
    if (version !== this.#dataVersion) this.forget();
    this.#dataVersion = version;
    return this.#remembered.getOrInsertComputed(load, () => load(this)) as T;
  }

  /** For a write that outdates what `load` gave, or all that is remembered. */
  forget(load?: (store: Store) => unknown): void {
    if (load) this.#remembered.delete(load);
    else this.#remembered.clear();
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined;
  }

  /** Gives the number of rows that changed. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.#prepared(sql).run(...values).changes);
  }

  meta(key: string): string | undefined {
    return this.read(() => this.get<{ value: string }>("SELECT value FROM meta WHERE key = ?", key)?.value);
  }

  setMeta(key: string, value: string): void {
    this.write(() => this.run("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value));
  }

  [Symbol.dispose](): void {
    this.#statements.clear();
    this.forget();
    this.#database?.close();
    this.#database = undefined;
  }

  #prepared(sql: string): StatementSync {
    return this.#statements.getOrInsertComputed(sql, () => this.#database!.prepare(sql));
  }

  #transaction<T>(begin: string, work: () => T): T {
    if (this.#database?.isTransaction) return work();
    for (let isRetry = false;; isRetry = true) {
      try {
        return atomically(this.#database ?? this.#open(), begin, work);
      } catch (error) {
        this.forget();
        if (isRetry) throw this.#explained(error);
        this.#setAside(error);
      }
    }
  }

  #open(): DatabaseSync {
    const database = this.#database = new DatabaseSync(this.#path, { timeout: BUSY_TIMEOUT_MS });
    this.#inode = Deno.statSync(this.#path).ino;
    const version = atomically(database, "BEGIN", () => this.#checkedVersion());
    // The journal is a file only during a write, so the store can be cached or copied as one file.
    database.exec("PRAGMA synchronous = NORMAL");
    if (version === MIGRATIONS.length) return database;
    if (version === 0) database.exec("PRAGMA page_size = 1024; PRAGMA auto_vacuum = INCREMENTAL");
    atomically(database, "BEGIN IMMEDIATE", () => {
      // Another process may have migrated meanwhile.
      for (const step of MIGRATIONS.slice(this.#checkedVersion())) database.exec(step);
      database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`);
      this.run("INSERT OR IGNORE INTO meta VALUES ('key', ?)", crypto.getRandomValues(new Uint8Array(16)).toHex());
    });
    return database;
  }

  #checkedVersion(): number {
    const pragma = (name: string): unknown => Object.values(this.get<object>(`PRAGMA ${name}`) ?? {})[0];
    const version = Number(pragma("user_version"));
    if (version > MIGRATIONS.length) {
      const versions = `its schema is version ${version}, and this Parity knows up to ${MIGRATIONS.length}`;
      throw new ParityError(`Refusing the store ${this.#path}: ${versions}`, {
        hint: "Upgrade Parity, or move the file away to start a new store.",
      });
    }
    const isOurs = version === 0 ? pragma("schema_version") === 0 : pragma("application_id") === APPLICATION_ID;
    if (!isOurs || version < 0) throw new Damage("it is not a store of Parity's");
    if (pragma("quick_check(1)") !== "ok") throw new Damage("it fails SQLite's check");
    return version;
  }

  #explained(error: unknown): unknown {
    if ((error as { code?: string } | undefined)?.code !== "ERR_SQLITE_ERROR") return error;
    return new ParityError(`Cannot use the store ${this.#path}: ${messageOf(error)}`, {
      hint: "Check its permissions, and the space on its disk.",
      cause: error,
    });
  }

  /** Renames a damaged file, and rethrows any other error. */
  #setAside(error: unknown): void {
    if (!(error instanceof Damage) && !SQLITE_DAMAGE.test(messageOf(error))) {
      if (error instanceof ParityError) this[Symbol.dispose]();
      throw this.#explained(error);
    }
    this[Symbol.dispose]();
    // Another process may have put a new store there already.
    if (unlessMissing(() => Deno.statSync(this.#path))?.ino !== this.#inode) return;
    const aside = `${this.#path}.damaged-${randomSuffix()}`;
    for (const suffix of ["-journal", ""].filter((suffix) => exists(this.#path + suffix))) {
      unlessMissing(() => rename(this.#path + suffix, aside + suffix));
    }
    this.#onWarning?.(
      `The store is damaged (${messageOf(error)}). It was set aside as ${aside}, so every test is owed.`,
    );
  }
}

function atomically<T>(database: DatabaseSync, begin: string, work: () => T): T {
  database.exec(begin);
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } finally {
    if (database.isTransaction) database.exec("ROLLBACK");
  }
}
