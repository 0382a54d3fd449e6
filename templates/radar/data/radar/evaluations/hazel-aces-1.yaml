# Approved, and never edited. To change it: ledgerboard radar draft hazel --revise
tool: hazel
methodology: radar-1.0
date: 2026-10-19
researcher:
  model: example-model-1
  makers:
    - Example Models
summary: Hazel covers the usual ground.
scores:
  autonomy:
    score: 14
    rationale: Ahead of most peers in working unaided.
  integration:
    score: 14
    rationale: Ahead of most peers in fitting a team’s tools.
  context:
    score: 13
    rationale: Level with its peers in knowing a project.
  compliance:
    score: 12
    rationale: Level with its peers in controls and data handling.
  viability:
    score: 14
    rationale: Ahead of most peers in staying power.
  interface:
    score: 15
    rationale: Ahead of most peers in ease of steering.
evidence:
  - dimension: autonomy
    kind: vendor
    date: 2026-10-19
    source: Hazel documentation
    url: https://hazel.example/docs
    quote: Hazel plans a change, edits files and runs the tests.
    snapshot: hazel-docs/2026-10-19.txt
    sha256: c140eec7dfd7c7184f9f07810aeaeb577684f83e2963767784afeb56d20f4618
  - dimension: integration
    kind: vendor
    date: 2026-10-19
    source: Hazel documentation
    url: https://hazel.example/docs
    quote: Hazel works in three editors and from a command line.
    snapshot: hazel-docs/2026-10-19.txt
    sha256: c140eec7dfd7c7184f9f07810aeaeb577684f83e2963767784afeb56d20f4618
  - dimension: context
    kind: vendor
    date: 2026-10-19
    source: Hazel documentation
    url: https://hazel.example/docs
    quote: Hazel indexes the whole repository before it answers.
    snapshot: hazel-docs/2026-10-19.txt
    sha256: c140eec7dfd7c7184f9f07810aeaeb577684f83e2963767784afeb56d20f4618
  - dimension: compliance
    kind: vendor
    date: 2026-10-19
    source: Hazel documentation
    url: https://hazel.example/docs
    quote: Hazel keeps customer code for thirty days.
    snapshot: hazel-docs/2026-10-19.txt
    sha256: c140eec7dfd7c7184f9f07810aeaeb577684f83e2963767784afeb56d20f4618
  - dimension: viability
    kind: vendor
    date: 2026-10-19
    source: Hazel documentation
    url: https://hazel.example/docs
    quote: Hazel has had a release in every month this year.
    snapshot: hazel-docs/2026-10-19.txt
    sha256: c140eec7dfd7c7184f9f07810aeaeb577684f83e2963767784afeb56d20f4618
  - dimension: interface
    kind: vendor
    date: 2026-10-19
    source: Hazel documentation
    url: https://hazel.example/docs
    quote: Hazel shows each change as a diff to accept or refuse.
    snapshot: hazel-docs/2026-10-19.txt
    sha256: c140eec7dfd7c7184f9f07810aeaeb577684f83e2963767784afeb56d20f4618
conditions: []
approval:
  reviewer: Example Reviewer
  date: 2026-10-21
  revision: 1
  sha256: 293d5e198180c259aca1325cc99e4b24f03be77fdcfda75638df285d7ab6304b
