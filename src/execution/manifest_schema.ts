/** Marks a file as a manifest, so that no other database is ever emptied. Spells "Prty". */
export const APPLICATION_ID = 0x50727479;

export const SCHEMA = `
-- Ids are in the order to start. A state is 'pending', 'running' or an outcome; record and result are JSON.
CREATE TABLE jobs (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL, lane INTEGER NOT NULL,
  state TEXT NOT NULL DEFAULT 'pending', worker INTEGER, record TEXT, result TEXT
);
CREATE INDEX waiting_jobs ON jobs (lane) WHERE state = 'pending';
CREATE INDEX running_jobs ON jobs (worker) WHERE state = 'running';

-- Jobs with equal needs share a lane, so a claim steps over all that are blocked at once. Its head is the first that waits.
CREATE TABLE lanes (id INTEGER PRIMARY KEY, size INTEGER NOT NULL, home INTEGER, head INTEGER);
CREATE INDEX open_lanes ON lanes (head) WHERE head IS NOT NULL;
CREATE INDEX home_lanes ON lanes (home, head) WHERE head IS NOT NULL;
CREATE TRIGGER advance AFTER UPDATE OF state ON jobs WHEN 'pending' IN (old.state, new.state) BEGIN
  UPDATE lanes SET head = (SELECT min(id) FROM jobs WHERE lane = new.lane AND state = 'pending') WHERE id = new.lane;
END;

-- What a lane's jobs hold while they run, and which holdings exclude each other, in both directions.
CREATE TABLE holdings (lane INTEGER, holding TEXT, PRIMARY KEY (lane, holding)) WITHOUT ROWID;
CREATE TABLE conflicts (mine TEXT, theirs TEXT, PRIMARY KEY (mine, theirs)) WITHOUT ROWID;
`;

const IS_FREE = `head IS NOT NULL AND size <= :room AND NOT EXISTS (
  SELECT 1 FROM holdings AS wanted
  CROSS JOIN jobs AS other INDEXED BY running_jobs
  CROSS JOIN holdings AS held ON held.lane = other.lane
  CROSS JOIN conflicts ON mine = wanted.holding AND theirs = held.holding
  WHERE wanted.lane = lanes.id AND other.state = 'running'
)`;

/** One statement, so the choice, the resource check and the change of state are one atomic step. */
export const CLAIM = `UPDATE jobs SET state = 'running', worker = :worker WHERE id = coalesce(
  (SELECT head FROM lanes WHERE home = :worker AND ${IS_FREE} ORDER BY head LIMIT 1),
  (SELECT head FROM lanes WHERE ${IS_FREE} ORDER BY head LIMIT 1)
) RETURNING id`;
