# Approved, and never edited. To change it: ledgerboard radar draft alder --revise
tool: alder
methodology: radar-1.0
date: 2026-11-16
author: Example Author
summary: Alder finishes more on its own than its peers, and a trial bore that out.
scores:
  autonomy:
    score: 18
    rationale: Sets the standard in working unaided.
  integration:
    score: 17
    rationale: Sets the standard in fitting a team’s tools.
  context:
    score: 16
    rationale: Ahead of most peers in knowing a project.
  compliance:
    score: 15
    rationale: Ahead of most peers in controls and data handling.
  viability:
    score: 16
    rationale: Ahead of most peers in staying power.
  interface:
    score: 17
    rationale: Sets the standard in ease of steering.
evidence:
  - dimension: autonomy
    kind: hands_on
    date: 2026-11-13
    source: Trial on a sample repository
    note: In a two-day trial, Alder finished most of our small tasks unaided.
  - dimension: autonomy
    kind: independent
    date: 2026-11-10
    source: Example Journal
    url: https://journal.example/alder
    quote: Alder finished most of our small tasks unaided.
    snapshot: alder-review/2026-11-10.txt
    sha256: 842acfa1e958a8525b75ceb1a3b33a123498bf13c108a3c9ffee357829fcb86b
  - dimension: integration
    kind: hands_on
    date: 2026-11-13
    source: Trial on a sample repository
    note: In a two-day trial, Alder ran in our build without changes.
  - dimension: integration
    kind: independent
    date: 2026-11-10
    source: Example Journal
    url: https://journal.example/alder
    quote: Alder ran in our build without changes.
    snapshot: alder-review/2026-11-10.txt
    sha256: 842acfa1e958a8525b75ceb1a3b33a123498bf13c108a3c9ffee357829fcb86b
  - dimension: context
    kind: hands_on
    date: 2026-11-13
    source: Trial on a sample repository
    note: In a two-day trial, Alder found callers in other packages.
  - dimension: context
    kind: independent
    date: 2026-11-10
    source: Example Journal
    url: https://journal.example/alder
    quote: Alder found callers in other packages.
    snapshot: alder-review/2026-11-10.txt
    sha256: 842acfa1e958a8525b75ceb1a3b33a123498bf13c108a3c9ffee357829fcb86b
  - dimension: compliance
    kind: hands_on
    date: 2026-11-13
    source: Trial on a sample repository
    note: In a two-day trial, Alder let an administrator turn off retention.
  - dimension: compliance
    kind: independent
    date: 2026-11-10
    source: Example Journal
    url: https://journal.example/alder
    quote: Alder let an administrator turn off retention.
    snapshot: alder-review/2026-11-10.txt
    sha256: 842acfa1e958a8525b75ceb1a3b33a123498bf13c108a3c9ffee357829fcb86b
  - dimension: viability
    kind: hands_on
    date: 2026-11-13
    source: Trial on a sample repository
    note: In a two-day trial, Alder answered our support request within a week.
  - dimension: viability
    kind: independent
    date: 2026-11-10
    source: Example Journal
    url: https://journal.example/alder
    quote: Alder answered our support request within a week.
    snapshot: alder-review/2026-11-10.txt
    sha256: 842acfa1e958a8525b75ceb1a3b33a123498bf13c108a3c9ffee357829fcb86b
  - dimension: interface
    kind: hands_on
    date: 2026-11-13
    source: Trial on a sample repository
    note: In a two-day trial, Alder took our staff an afternoon to learn.
  - dimension: interface
    kind: independent
    date: 2026-11-10
    source: Example Journal
    url: https://journal.example/alder
    quote: Alder took our staff an afternoon to learn.
    snapshot: alder-review/2026-11-10.txt
    sha256: 842acfa1e958a8525b75ceb1a3b33a123498bf13c108a3c9ffee357829fcb86b
conditions: []
approval:
  reviewer: Example Reviewer
  date: 2026-11-25
  revision: 2
  sha256: f0d42b18a06725b2150b55cb18d838eb22d2eb91bac15011107c0569fe6076b7
