# Approved, and never edited. To change it: ledgerboard radar draft elm --revise
tool: elm
methodology: radar-1.0
date: 2026-11-02
researcher:
  model: example-model-1
  makers:
    - Example Models
summary: Elm is new, and known only from a roundup.
scores:
  autonomy:
    score: 15
    rationale: Ahead of most peers in working unaided.
  integration:
    score: 8
    rationale: Behind most peers in fitting a team’s tools.
  context:
    score: 7
    rationale: Behind most peers in knowing a project.
  compliance:
    score: 5
    rationale: Far behind its peers in controls and data handling.
  viability:
    score: 9
    rationale: Behind most peers in staying power.
  interface:
    score: 10
    rationale: Behind most peers in ease of steering.
evidence:
  - dimension: autonomy
    kind: mention
    date: 2026-07-20
    source: Example Roundup
    url: https://roundup.example/elm
    quote: We hear that Elm plans a change, edits files and runs the tests.
    snapshot: elm-list/2026-07-20.txt
    sha256: 4b9b38e8c30bcde45c794b371dc08d95125a6c00a5d0b0d7c9dd75742a6a176b
  - dimension: integration
    kind: mention
    date: 2026-07-20
    source: Example Roundup
    url: https://roundup.example/elm
    quote: We hear that Elm works in three editors and from a command line.
    snapshot: elm-list/2026-07-20.txt
    sha256: 4b9b38e8c30bcde45c794b371dc08d95125a6c00a5d0b0d7c9dd75742a6a176b
  - dimension: context
    kind: mention
    date: 2026-07-20
    source: Example Roundup
    url: https://roundup.example/elm
    quote: We hear that Elm indexes the whole repository before it answers.
    snapshot: elm-list/2026-07-20.txt
    sha256: 4b9b38e8c30bcde45c794b371dc08d95125a6c00a5d0b0d7c9dd75742a6a176b
  - dimension: compliance
    kind: mention
    date: 2026-07-20
    source: Example Roundup
    url: https://roundup.example/elm
    quote: We hear that Elm keeps customer code for thirty days.
    snapshot: elm-list/2026-07-20.txt
    sha256: 4b9b38e8c30bcde45c794b371dc08d95125a6c00a5d0b0d7c9dd75742a6a176b
  - dimension: viability
    kind: mention
    date: 2026-07-20
    source: Example Roundup
    url: https://roundup.example/elm
    quote: We hear that Elm has had a release in every month this year.
    snapshot: elm-list/2026-07-20.txt
    sha256: 4b9b38e8c30bcde45c794b371dc08d95125a6c00a5d0b0d7c9dd75742a6a176b
  - dimension: interface
    kind: mention
    date: 2026-07-20
    source: Example Roundup
    url: https://roundup.example/elm
    quote: We hear that Elm shows each change as a diff to accept or refuse.
    snapshot: elm-list/2026-07-20.txt
    sha256: 4b9b38e8c30bcde45c794b371dc08d95125a6c00a5d0b0d7c9dd75742a6a176b
conditions:
  - cap: preview-only
    from: 2026-07-20
    note: It has a waiting list.
approval:
  reviewer: Example Reviewer
  date: 2026-11-04
  revision: 1
  sha256: 569f4ddc05d632b6dcbf2283e34a5299d09e48ec37fc740fd17c7e1662137da3
