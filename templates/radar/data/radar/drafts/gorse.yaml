# A draft. It counts for nothing until: ledgerboard radar approve gorse --reviewer NAME
# Up to 5, Far behind: It lacks what nearly all of its peers have, or that does not work.
# Up to 10, Behind: It has the basics, with gaps that most of its peers have closed.
# Up to 13, Level: It does what its peers do, about as well as they do it.
# Up to 16, Ahead: It does something that matters better than most of its peers, and that is documented.
# Up to 20, Far ahead: It sets the standard for its peers, and someone other than its vendor has shown that.
# Evidence is independent, vendor or mention, with a url and a quote; or hands_on, with a note.
# A condition is {cap, from, until, note}. The caps: no-actions, unguarded-actions, no-api, no-export, single-file, no-audit, trains-on-data, open-vulnerability, recent-breach, end-of-life, dormant, ownership-unsettled, preview-only, no-keyboard.
tool: gorse
methodology: radar-1.0
date: 2026-11-30
researcher:
  model: example-model-1
  makers:
    - Example Models
summary: Gorse is a small assistant for one editor.
scores:
  autonomy:
    score: 9
    rationale: Behind most peers in working unaided.
  integration:
    score: 7
    rationale: Behind most peers in fitting a team’s tools.
  context:
    score: 12
    rationale: Level with its peers in knowing a project.
  compliance:
    score: 11
    rationale: Level with its peers in controls and data handling.
  viability:
    score: 8
    rationale: Behind most peers in staying power.
  interface:
    score: 14
    rationale: Ahead of most peers in ease of steering.
evidence:
  - dimension: autonomy
    kind: vendor
    date: 2026-11-30
    source: Gorse documentation
    url: https://gorse.example/docs
    quote: Gorse plans a change, edits files and runs the tests.
    snapshot: gorse-docs/2026-11-30.txt
    sha256: 7cef8be12db594a269a5c180a56ecfc2597fa3c61eedc9043a1590c5b31c2bc5
  - dimension: integration
    kind: vendor
    date: 2026-11-30
    source: Gorse documentation
    url: https://gorse.example/docs
    quote: Gorse works in three editors and from a command line.
    snapshot: gorse-docs/2026-11-30.txt
    sha256: 7cef8be12db594a269a5c180a56ecfc2597fa3c61eedc9043a1590c5b31c2bc5
  - dimension: context
    kind: vendor
    date: 2026-11-30
    source: Gorse documentation
    url: https://gorse.example/docs
    quote: Gorse indexes the whole repository before it answers.
    snapshot: gorse-docs/2026-11-30.txt
    sha256: 7cef8be12db594a269a5c180a56ecfc2597fa3c61eedc9043a1590c5b31c2bc5
  - dimension: compliance
    kind: vendor
    date: 2026-11-30
    source: Gorse documentation
    url: https://gorse.example/docs
    quote: Gorse keeps customer code for thirty days.
    snapshot: gorse-docs/2026-11-30.txt
    sha256: 7cef8be12db594a269a5c180a56ecfc2597fa3c61eedc9043a1590c5b31c2bc5
  - dimension: viability
    kind: vendor
    date: 2026-11-30
    source: Gorse documentation
    url: https://gorse.example/docs
    quote: Gorse has had a release in every month this year.
    snapshot: gorse-docs/2026-11-30.txt
    sha256: 7cef8be12db594a269a5c180a56ecfc2597fa3c61eedc9043a1590c5b31c2bc5
  - dimension: interface
    kind: vendor
    date: 2026-11-30
    source: Gorse documentation
    url: https://gorse.example/docs
    quote: Gorse shows each change as a diff to accept or refuse.
    snapshot: gorse-docs/2026-11-30.txt
    sha256: 7cef8be12db594a269a5c180a56ecfc2597fa3c61eedc9043a1590c5b31c2bc5
conditions: []
