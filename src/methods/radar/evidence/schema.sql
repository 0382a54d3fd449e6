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
