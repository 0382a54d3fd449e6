-- The SQLite form of a dataset. It is compiled from the text files and never edited.
-- Where a table has `path` and `line`, they name the place in those files that the row came from.
-- Dates are YYYY-MM-DD in UTC.

CREATE TABLE site (
  id           INTEGER PRIMARY KEY CHECK (id = 1),
  config_json  TEXT NOT NULL,
  invented     INTEGER NOT NULL,
  default_date TEXT NOT NULL,
  as_of        TEXT -- the date that boards and job_scores speak for
) STRICT;

CREATE TABLE methodologies (
  key             TEXT PRIMARY KEY, -- <id>-<version>
  id              TEXT NOT NULL,
  version         TEXT NOT NULL,
  method          TEXT NOT NULL,
  effective       TEXT NOT NULL,
  definition_json TEXT NOT NULL,
  path            TEXT NOT NULL,
  UNIQUE (id, effective)
) STRICT;

-- Their names and weights belong to a methodology version.
CREATE TABLE categories (id TEXT PRIMARY KEY) STRICT;
CREATE TABLE jobs (id TEXT PRIMARY KEY) STRICT;

CREATE TABLE tools (
  id           TEXT PRIMARY KEY,
  name         TEXT NOT NULL,
  vendor       TEXT,
  url          TEXT,
  status       TEXT NOT NULL CHECK (status IN ('active', 'pivoted', 'discontinued')),
  first_round  INTEGER NOT NULL,
  details_json TEXT NOT NULL -- description, account, former_ids, former_names
) STRICT;

CREATE TABLE tool_categories (
  tool_id     TEXT NOT NULL REFERENCES tools,
  category_id TEXT NOT NULL REFERENCES categories,
  PRIMARY KEY (tool_id, category_id)
) STRICT;

CREATE TABLE tool_events (
  tool_id TEXT NOT NULL REFERENCES tools,
  date    TEXT NOT NULL,
  kind    TEXT NOT NULL,
  note    TEXT NOT NULL,
  url     TEXT
) STRICT;

CREATE TABLE tasks (
  id              TEXT PRIMARY KEY,
  prompt_sha256   TEXT NOT NULL,
  definition_json TEXT NOT NULL,
  inputs_json     TEXT NOT NULL, -- each input's path and SHA-256
  path            TEXT NOT NULL,
  line            INTEGER NOT NULL
) STRICT;

CREATE TABLE job_tasks (
  job_id  TEXT NOT NULL REFERENCES jobs,
  task_id TEXT NOT NULL REFERENCES tasks,
  PRIMARY KEY (job_id, task_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE test_runs (
  id               TEXT PRIMARY KEY,
  tool_id          TEXT NOT NULL REFERENCES tools, -- the present id, even if the manifest has a former one
  date             TEXT NOT NULL,
  plan             TEXT,
  model            TEXT,
  environment_json TEXT NOT NULL,
  inputs_json      TEXT NOT NULL,
  manifest_sha256  TEXT NOT NULL,
  source_json      TEXT, -- where an imported run came from
  time             TEXT -- of day in UTC, where it is known
) STRICT;
CREATE INDEX test_runs_by_tool ON test_runs (tool_id);

CREATE TABLE run_files (
  run_id TEXT NOT NULL REFERENCES test_runs ON DELETE CASCADE,
  name   TEXT NOT NULL,
  sha256 TEXT NOT NULL,
  PRIMARY KEY (run_id, name)
) STRICT, WITHOUT ROWID;

-- What a task was when the run was made.
CREATE TABLE run_tasks (
  run_id              TEXT NOT NULL REFERENCES test_runs ON DELETE CASCADE,
  task_id             TEXT NOT NULL REFERENCES tasks,
  prompt_sha256       TEXT NOT NULL,
  check_versions_json TEXT,
  PRIMARY KEY (run_id, task_id)
) STRICT, WITHOUT ROWID;

-- Measured values: one row a result.
CREATE TABLE test_outputs (
  id           INTEGER PRIMARY KEY,
  run_id       TEXT NOT NULL,
  task_id      TEXT NOT NULL,
  repetition   INTEGER NOT NULL,
  outcome      TEXT NOT NULL CHECK (outcome IN ('ok', 'failed', 'timeout', 'refused', 'interrupted')),
  metrics_json TEXT NOT NULL,
  checks_json  TEXT NOT NULL,
  output       TEXT,
  private_sha256 TEXT, -- of an output that is kept private
  error        TEXT,
  notes_json   TEXT,
  line         INTEGER NOT NULL, -- of the run's results.jsonl
  UNIQUE (run_id, task_id, repetition),
  FOREIGN KEY (run_id, task_id) REFERENCES run_tasks ON DELETE CASCADE
) STRICT;
CREATE INDEX test_outputs_by_task ON test_outputs (task_id);

-- Judged values: one row a rating, replaced ones included. On equal dates the higher id wins.
CREATE TABLE evaluations (
  id             INTEGER PRIMARY KEY,
  output_id      INTEGER NOT NULL REFERENCES test_outputs ON DELETE CASCADE,
  criterion      TEXT NOT NULL,
  rater          TEXT NOT NULL, -- a pseudonym
  evaluator_type TEXT NOT NULL CHECK (evaluator_type IN ('human', 'llm_judge')),
  score          REAL NOT NULL CHECK (score BETWEEN 0 AND 10),
  rationale      TEXT,
  date           TEXT NOT NULL,
  path           TEXT NOT NULL,
  line           INTEGER NOT NULL
) STRICT;
CREATE INDEX evaluations_by_output ON evaluations (output_id);

-- Totals that others state without their rows. No score reads them. On equal dates the higher id wins.
CREATE TABLE reported_figures (
  id          INTEGER PRIMARY KEY,
  job_id      TEXT NOT NULL REFERENCES jobs,
  tool_id     TEXT NOT NULL REFERENCES tools,
  measure     TEXT NOT NULL,
  value       REAL NOT NULL CHECK (value BETWEEN 0 AND 100),
  date        TEXT NOT NULL,
  note        TEXT,
  source_json TEXT NOT NULL,
  path        TEXT NOT NULL,
  stated      REAL NOT NULL -- The source's number, or a share as a percentage. `value` runs from worst to best.
) STRICT;

-- The official page behind each fact and price.
CREATE TABLE field_sources (
  id            INTEGER PRIMARY KEY,
  tool_id       TEXT NOT NULL REFERENCES tools,
  url           TEXT NOT NULL,
  quote         TEXT,
  date          TEXT NOT NULL,
  snapshot_path TEXT NOT NULL,
  sha256        TEXT NOT NULL,
  path          TEXT NOT NULL,
  line          INTEGER NOT NULL
) STRICT;
CREATE INDEX field_sources_by_tool ON field_sources (tool_id);

-- Answers to the items of every rubric, privacy's among them. On equal dates the higher source_id wins.
CREATE TABLE privacy_facts (
  source_id       INTEGER PRIMARY KEY REFERENCES field_sources ON DELETE CASCADE,
  tool_id         TEXT NOT NULL REFERENCES tools,
  dimension       TEXT NOT NULL,
  item            TEXT NOT NULL,
  answer          TEXT NOT NULL,
  enterprise_only INTEGER NOT NULL,
  contradicted    TEXT
) STRICT;

CREATE TABLE prices (
  source_id INTEGER PRIMARY KEY REFERENCES field_sources ON DELETE CASCADE,
  tool_id   TEXT NOT NULL REFERENCES tools,
  plan      TEXT NOT NULL,
  usd       REAL NOT NULL CHECK (usd >= 0),
  per       TEXT NOT NULL,
  promotion INTEGER NOT NULL
) STRICT;

CREATE TABLE reviews (
  tool_id           TEXT NOT NULL REFERENCES tools,
  id                TEXT NOT NULL,
  date              TEXT NOT NULL,
  score             REAL NOT NULL CHECK (score BETWEEN 1 AND 10),
  use_case          TEXT,
  verified          INTEGER NOT NULL,
  moderation_status TEXT NOT NULL,
  is_affiliated     INTEGER NOT NULL,
  path              TEXT NOT NULL,
  line              INTEGER NOT NULL,
  PRIMARY KEY (tool_id, id)
) STRICT;

CREATE TABLE corrections (
  id              TEXT PRIMARY KEY,
  date            TEXT NOT NULL,
  definition_json TEXT NOT NULL
) STRICT;

-- Runs that no longer count.
CREATE TABLE withdrawals (
  run_id        TEXT NOT NULL REFERENCES test_runs ON DELETE CASCADE,
  correction_id TEXT NOT NULL REFERENCES corrections ON DELETE CASCADE,
  PRIMARY KEY (run_id, correction_id)
) STRICT;

-- The evidence of the methods other than the lab's. Their tables refer to these rows, and go with them.
CREATE TABLE evidence_files (
  path    TEXT PRIMARY KEY,
  id      TEXT NOT NULL, -- what a correction withdraws it by
  method  TEXT NOT NULL,
  kind    TEXT NOT NULL,
  tool_id TEXT REFERENCES tools, -- null if it bears on all tools
  date    TEXT NOT NULL,
  sha256  TEXT NOT NULL
) STRICT;

CREATE VIEW v_evidence_files AS
SELECT *, id IN (SELECT w.value FROM corrections c, json_each(c.definition_json, '$.withdraws') w) AS withdrawn
FROM evidence_files;

-- The radar method.
CREATE TABLE radar_signals (
  path      TEXT NOT NULL REFERENCES evidence_files ON DELETE CASCADE,
  line      INTEGER NOT NULL,
  source    TEXT NOT NULL,
  item      TEXT NOT NULL, -- collected again, it replaces its earlier self
  axis      TEXT, -- null if it votes on all of its source's axes
  posted_on TEXT NOT NULL,
  value     REAL NOT NULL, -- in its source's own unit
  url       TEXT,
  PRIMARY KEY (path, line)
) STRICT;

CREATE TABLE radar_evaluations (
  path            TEXT PRIMARY KEY REFERENCES evidence_files ON DELETE CASCADE,
  revision        INTEGER NOT NULL,
  definition_json TEXT NOT NULL,
  lines_json      TEXT NOT NULL -- the line of each dimension's score
) STRICT;

-- The quality method's files, as they were read. The two views give their pages as rows.
CREATE TABLE quality_files (
  path            TEXT PRIMARY KEY REFERENCES evidence_files ON DELETE CASCADE,
  folder          TEXT NOT NULL, -- suites, runs, observations, judgments, calibrations or legacy
  content_json    TEXT NOT NULL,
  page_lines_json TEXT NOT NULL -- for a run or a judgment, the line of each page
) STRICT;

CREATE VIEW v_quality_pages AS
SELECT e.id AS run_id, e.tool_id, e.date, e.withdrawn, q.content_json ->> 'suite' AS suite,
  p.value ->> 'task' AS task, p.value ->> 'attempt' AS attempt, p.value ->> 'outcome' AS outcome,
  p.value ->> 'sha256' AS sha256
FROM quality_files q JOIN v_evidence_files e USING (path), json_each(q.content_json, '$.pages') p
WHERE q.folder = 'runs';

CREATE VIEW v_quality_judgments AS
SELECT e.id AS judgment_id, e.tool_id, e.date, e.withdrawn, q.content_json ->> 'run' AS run_id,
  q.content_json ->> '$.revision.judge' AS judge, p.value ->> 'task' AS task, p.value ->> 'attempt' AS attempt,
  p.value ->> 'behaviour' AS behaviour, p.value ->> 'visual' AS visual,
  p.value ->> 'engineering' AS engineering, p.value ->> 'usability' AS usability
FROM quality_files q JOIN v_evidence_files e USING (path), json_each(q.content_json, '$.pages') p
WHERE q.folder = 'judgments';

-- Files that were deleted. Their hashes stay where they were recorded.
CREATE TABLE redactions (
  path   TEXT NOT NULL,
  date   TEXT NOT NULL,
  reason TEXT NOT NULL
) STRICT;

-- Read only to attach disclosures to pages, after scoring. The published database has no such table.
CREATE TABLE affiliate_programs (
  tool_id TEXT NOT NULL REFERENCES tools,
  url     TEXT NOT NULL,
  terms   TEXT
) STRICT;

-- Written by scoring: each job's board as `score --json` prints it, and a row for each standing.
CREATE TABLE boards (
  job_id     TEXT PRIMARY KEY REFERENCES jobs,
  board_json TEXT NOT NULL
) STRICT;

CREATE TABLE job_scores (
  job_id              TEXT NOT NULL REFERENCES boards ON DELETE CASCADE,
  tool_id             TEXT NOT NULL REFERENCES tools,
  methodology_version TEXT NOT NULL REFERENCES methodologies,
  position            INTEGER NOT NULL, -- display order
  status              TEXT NOT NULL,
  freshness           TEXT,
  confidence          TEXT NOT NULL,
  rank                INTEGER,
  score               REAL,
  interval_low        REAL,
  interval_high       REAL,
  coverage            REAL,
  tested_on           TEXT,
  retest_days         INTEGER,
  group_id            TEXT NOT NULL, -- ranks hold within it; '' where the method has no groups
  PRIMARY KEY (job_id, tool_id, group_id),
  CHECK (score IS NULL OR status != 'NOT_YET_TESTED')
) STRICT;

CREATE VIEW v_public_rankings AS
SELECT s.job_id, s.rank, s.tool_id, t.name AS tool_name, s.score, s.interval_low, s.interval_high,
       s.status, s.confidence, s.coverage, s.freshness, s.tested_on, s.methodology_version, s.group_id
FROM job_scores s JOIN tools t ON t.id = s.tool_id
ORDER BY s.job_id, s.position;

CREATE VIEW v_staleness AS
SELECT s.job_id, s.tool_id, s.freshness, s.tested_on, s.retest_days, site.as_of,
       CAST(julianday(site.as_of) - julianday(s.tested_on) AS INTEGER) AS age_days,
       date(s.tested_on, '+' || s.retest_days || ' days') AS fresh_until,
       date(s.tested_on, '+' || (2 * s.retest_days) || ' days') AS ranked_until, s.group_id
FROM job_scores s, site
WHERE s.tested_on IS NOT NULL
ORDER BY s.job_id, s.position;
