# Approved, and never edited. To change it: ledgerboard radar draft birch --revise
tool: birch
methodology: radar-1.0
date: 2026-10-12
researcher:
  model: example-model-1
  makers:
    - Example Models
summary: Birch claims a great deal, and nobody else has tested it yet.
scores:
  autonomy:
    score: 18
    rationale: Sets the standard in working unaided.
  integration:
    score: 15
    rationale: Ahead of most peers in fitting a team’s tools.
  context:
    score: 12
    rationale: Level with its peers in knowing a project.
  compliance:
    score: 14
    rationale: Ahead of most peers in controls and data handling.
  viability:
    score: 13
    rationale: Level with its peers in staying power.
  interface:
    score: 16
    rationale: Ahead of most peers in ease of steering.
evidence:
  - dimension: autonomy
    kind: vendor
    date: 2026-10-12
    source: Birch documentation
    url: https://birch.example/docs
    quote: Birch plans a change, edits files and runs the tests.
    snapshot: birch-docs/2026-10-12.txt
    sha256: f2c27e607d45d70914846cf69d33a1bddb7a5815dedcd0a90dc4833288688287
  - dimension: autonomy
    kind: vendor
    date: 2026-10-12
    source: Birch release notes
    url: https://birch.example/releases
    quote: Long tasks now resume after an error.
    snapshot: birch-notes/2026-10-12.txt
    sha256: 4e621244cdc50368abecfb00f4988217d068a55db40c51976764ccb63b5d325f
  - dimension: integration
    kind: vendor
    date: 2026-10-12
    source: Birch documentation
    url: https://birch.example/docs
    quote: Birch works in three editors and from a command line.
    snapshot: birch-docs/2026-10-12.txt
    sha256: f2c27e607d45d70914846cf69d33a1bddb7a5815dedcd0a90dc4833288688287
  - dimension: integration
    kind: vendor
    date: 2026-10-12
    source: Birch release notes
    url: https://birch.example/releases
    quote: Pull requests can now be opened from a task.
    snapshot: birch-notes/2026-10-12.txt
    sha256: 4e621244cdc50368abecfb00f4988217d068a55db40c51976764ccb63b5d325f
  - dimension: context
    kind: vendor
    date: 2026-10-12
    source: Birch documentation
    url: https://birch.example/docs
    quote: Birch indexes the whole repository before it answers.
    snapshot: birch-docs/2026-10-12.txt
    sha256: f2c27e607d45d70914846cf69d33a1bddb7a5815dedcd0a90dc4833288688287
  - dimension: context
    kind: vendor
    date: 2026-10-12
    source: Birch release notes
    url: https://birch.example/releases
    quote: The index now follows renamed files.
    snapshot: birch-notes/2026-10-12.txt
    sha256: 4e621244cdc50368abecfb00f4988217d068a55db40c51976764ccb63b5d325f
  - dimension: compliance
    kind: vendor
    date: 2026-10-12
    source: Birch documentation
    url: https://birch.example/docs
    quote: Birch keeps customer code for thirty days.
    snapshot: birch-docs/2026-10-12.txt
    sha256: f2c27e607d45d70914846cf69d33a1bddb7a5815dedcd0a90dc4833288688287
  - dimension: compliance
    kind: vendor
    date: 2026-10-12
    source: Birch release notes
    url: https://birch.example/releases
    quote: Single sign-on is now in every paid plan.
    snapshot: birch-notes/2026-10-12.txt
    sha256: 4e621244cdc50368abecfb00f4988217d068a55db40c51976764ccb63b5d325f
  - dimension: viability
    kind: vendor
    date: 2026-10-12
    source: Birch documentation
    url: https://birch.example/docs
    quote: Birch has had a release in every month this year.
    snapshot: birch-docs/2026-10-12.txt
    sha256: f2c27e607d45d70914846cf69d33a1bddb7a5815dedcd0a90dc4833288688287
  - dimension: viability
    kind: vendor
    date: 2026-10-12
    source: Birch release notes
    url: https://birch.example/releases
    quote: Prices are fixed until the end of next year.
    snapshot: birch-notes/2026-10-12.txt
    sha256: 4e621244cdc50368abecfb00f4988217d068a55db40c51976764ccb63b5d325f
  - dimension: interface
    kind: vendor
    date: 2026-10-12
    source: Birch documentation
    url: https://birch.example/docs
    quote: Birch shows each change as a diff to accept or refuse.
    snapshot: birch-docs/2026-10-12.txt
    sha256: f2c27e607d45d70914846cf69d33a1bddb7a5815dedcd0a90dc4833288688287
  - dimension: interface
    kind: vendor
    date: 2026-10-12
    source: Birch release notes
    url: https://birch.example/releases
    quote: Every command now has a keyboard shortcut.
    snapshot: birch-notes/2026-10-12.txt
    sha256: 4e621244cdc50368abecfb00f4988217d068a55db40c51976764ccb63b5d325f
conditions:
  - cap: no-audit
    from: 2026-10-12
    note: Its documentation names no independent audit.
approval:
  reviewer: Example Reviewer
  date: 2026-10-14
  revision: 1
  sha256: f71f72c357cf14d4d566b7636707ba9eff536134ebfd1861c94f9b211a7eb636
