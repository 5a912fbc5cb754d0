/** Marks the file as Parity's. */
export const APPLICATION_ID = 0x50727479;

/** Each step takes the schema to the next version. A released step never changes. */
export const MIGRATIONS: readonly string[] = [
  `
  -- Small named values, such as the key that hashes variables.
  CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

  -- A hash of every run id that was ever ingested, which outlives the run's own row.
  CREATE TABLE run_keys (key BLOB PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, run_id TEXT NOT NULL, environment TEXT NOT NULL, at INTEGER NOT NULL);

  -- A test's latest results, oldest first, as JSON: [run, status, milliseconds, inputs, from another tool].
  CREATE TABLE history (test TEXT PRIMARY KEY, last_run INTEGER NOT NULL, results TEXT NOT NULL) WITHOUT ROWID;

  -- Text that evidence repeats, and so refers to by number: the names of inputs, and sets of executable lines.
  CREATE TABLE terms (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL UNIQUE);

  -- A log of changes. An input's digest in a snapshot is that of its last row up to that snapshot.
  CREATE TABLE states (input INTEGER NOT NULL, snapshot INTEGER NOT NULL, digest TEXT NOT NULL, PRIMARY KEY (input, snapshot)) WITHOUT ROWID;

  -- The functions and imports of each version of a file, as deflated JSON.
  CREATE TABLE outlines (key TEXT PRIMARY KEY, data BLOB NOT NULL);

  -- Edges and lines, as deflated JSON. Records with equal evidence share a row.
  CREATE TABLE evidence (id INTEGER PRIMARY KEY, hash BLOB NOT NULL UNIQUE, data BLOB NOT NULL);

  -- What a test saw in one snapshot. Without a snapshot, the edges that other tools' runs added.
  CREATE TABLE records (
    id INTEGER PRIMARY KEY AUTOINCREMENT, test TEXT NOT NULL, suite TEXT, snapshot INTEGER,
    status TEXT NOT NULL, evidence INTEGER NOT NULL
  );
  CREATE INDEX records_by_test ON records (test);

  -- The tests that each way of running last found, and its unloaded sources, as deflated JSON.
  CREATE TABLE suites (suite TEXT PRIMARY KEY, snapshot INTEGER NOT NULL, data BLOB NOT NULL);
  `,
];
