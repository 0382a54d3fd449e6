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
