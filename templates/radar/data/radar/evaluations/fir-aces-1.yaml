# Approved, and never edited. To change it: ledgerboard radar draft fir --revise
tool: fir
methodology: radar-1.0
date: 2026-04-06
researcher:
  model: example-model-1
  makers:
    - Example Models
summary: Fir is a plain assistant that does one thing at a time.
scores:
  autonomy:
    score: 11
    rationale: Level with its peers in working unaided.
  integration:
    score: 12
    rationale: Level with its peers in fitting a team’s tools.
  context:
    score: 9
    rationale: Behind most peers in knowing a project.
  compliance:
    score: 12
    rationale: Level with its peers in controls and data handling.
  viability:
    score: 13
    rationale: Level with its peers in staying power.
  interface:
    score: 12
    rationale: Level with its peers in ease of steering.
evidence:
  - dimension: autonomy
    kind: vendor
    date: 2026-04-06
    source: Fir documentation
    url: https://fir.example/docs
    quote: Fir plans a change, edits files and runs the tests.
    snapshot: fir-docs/2026-04-06.txt
    sha256: 9a67b0590add9f2f659e097d9fadc84a25fdfaa861435779d14d77d820e51ef5
  - dimension: integration
    kind: vendor
    date: 2026-04-06
    source: Fir documentation
    url: https://fir.example/docs
    quote: Fir works in three editors and from a command line.
    snapshot: fir-docs/2026-04-06.txt
    sha256: 9a67b0590add9f2f659e097d9fadc84a25fdfaa861435779d14d77d820e51ef5
  - dimension: context
    kind: vendor
    date: 2026-04-06
    source: Fir documentation
    url: https://fir.example/docs
    quote: Fir indexes the whole repository before it answers.
    snapshot: fir-docs/2026-04-06.txt
    sha256: 9a67b0590add9f2f659e097d9fadc84a25fdfaa861435779d14d77d820e51ef5
  - dimension: compliance
    kind: vendor
    date: 2026-04-06
    source: Fir documentation
    url: https://fir.example/docs
    quote: Fir keeps customer code for thirty days.
    snapshot: fir-docs/2026-04-06.txt
    sha256: 9a67b0590add9f2f659e097d9fadc84a25fdfaa861435779d14d77d820e51ef5
  - dimension: viability
    kind: vendor
    date: 2026-04-06
    source: Fir documentation
    url: https://fir.example/docs
    quote: Fir has had a release in every month this year.
    snapshot: fir-docs/2026-04-06.txt
    sha256: 9a67b0590add9f2f659e097d9fadc84a25fdfaa861435779d14d77d820e51ef5
  - dimension: interface
    kind: vendor
    date: 2026-04-06
    source: Fir documentation
    url: https://fir.example/docs
    quote: Fir shows each change as a diff to accept or refuse.
    snapshot: fir-docs/2026-04-06.txt
    sha256: 9a67b0590add9f2f659e097d9fadc84a25fdfaa861435779d14d77d820e51ef5
conditions: []
approval:
  reviewer: Example Reviewer
  date: 2026-04-08
  revision: 1
  sha256: ed4ac7414f292b26d7c5bc01bd5bdc40bb4995c1ff589a8a848bb48ab84d49e2
