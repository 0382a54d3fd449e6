# Approved, and never edited. To change it: ledgerboard radar draft cedar --revise
tool: cedar
methodology: radar-1.0
date: 2026-11-09
author: Example Author
summary: Cedar knows a project well, and asks often before it acts.
scores:
  autonomy:
    score: 10
    rationale: Behind most peers in working unaided.
  integration:
    score: 14
    rationale: Ahead of most peers in fitting a team’s tools.
  context:
    score: 17
    rationale: Sets the standard in knowing a project.
  compliance:
    score: 15
    rationale: Ahead of most peers in controls and data handling.
  viability:
    score: 14
    rationale: Ahead of most peers in staying power.
  interface:
    score: 14
    rationale: Ahead of most peers in ease of steering.
evidence:
  - dimension: autonomy
    kind: vendor
    date: 2026-11-09
    source: Cedar documentation
    url: https://cedar.example/docs
    quote: Cedar plans a change, edits files and runs the tests.
    snapshot: cedar-docs/2026-11-09.txt
    sha256: 4199d8edd1d50156cbefb33ea523eeabf164b774b63d7f39d3be8a35b586d8f8
  - dimension: autonomy
    kind: independent
    date: 2026-11-05
    source: Example Journal
    url: https://journal.example/cedar
    quote: Cedar finished most of our small tasks unaided.
    snapshot: cedar-review/2026-11-05.txt
    sha256: 1ef105a91e76e5227ce92a05cc3fc9f988b9e0144e24a3c08b68b3da2af58d2e
  - dimension: autonomy
    kind: hands_on
    date: 2026-11-06
    source: Trial on a sample repository
    note: In a two-day trial, Cedar finished most of our small tasks unaided.
  - dimension: integration
    kind: vendor
    date: 2026-11-09
    source: Cedar documentation
    url: https://cedar.example/docs
    quote: Cedar works in three editors and from a command line.
    snapshot: cedar-docs/2026-11-09.txt
    sha256: 4199d8edd1d50156cbefb33ea523eeabf164b774b63d7f39d3be8a35b586d8f8
  - dimension: integration
    kind: independent
    date: 2026-11-05
    source: Example Journal
    url: https://journal.example/cedar
    quote: Cedar ran in our build without changes.
    snapshot: cedar-review/2026-11-05.txt
    sha256: 1ef105a91e76e5227ce92a05cc3fc9f988b9e0144e24a3c08b68b3da2af58d2e
  - dimension: context
    kind: vendor
    date: 2026-11-09
    source: Cedar documentation
    url: https://cedar.example/docs
    quote: Cedar indexes the whole repository before it answers.
    snapshot: cedar-docs/2026-11-09.txt
    sha256: 4199d8edd1d50156cbefb33ea523eeabf164b774b63d7f39d3be8a35b586d8f8
  - dimension: context
    kind: independent
    date: 2026-11-05
    source: Example Journal
    url: https://journal.example/cedar
    quote: Cedar found callers in other packages.
    snapshot: cedar-review/2026-11-05.txt
    sha256: 1ef105a91e76e5227ce92a05cc3fc9f988b9e0144e24a3c08b68b3da2af58d2e
  - dimension: context
    kind: hands_on
    date: 2026-11-06
    source: Trial on a sample repository
    note: In a two-day trial, Cedar found callers in other packages.
  - dimension: compliance
    kind: vendor
    date: 2026-11-09
    source: Cedar documentation
    url: https://cedar.example/docs
    quote: Cedar keeps customer code for thirty days.
    snapshot: cedar-docs/2026-11-09.txt
    sha256: 4199d8edd1d50156cbefb33ea523eeabf164b774b63d7f39d3be8a35b586d8f8
  - dimension: compliance
    kind: independent
    date: 2026-11-05
    source: Example Journal
    url: https://journal.example/cedar
    quote: Cedar let an administrator turn off retention.
    snapshot: cedar-review/2026-11-05.txt
    sha256: 1ef105a91e76e5227ce92a05cc3fc9f988b9e0144e24a3c08b68b3da2af58d2e
  - dimension: viability
    kind: vendor
    date: 2026-11-09
    source: Cedar documentation
    url: https://cedar.example/docs
    quote: Cedar has had a release in every month this year.
    snapshot: cedar-docs/2026-11-09.txt
    sha256: 4199d8edd1d50156cbefb33ea523eeabf164b774b63d7f39d3be8a35b586d8f8
  - dimension: viability
    kind: independent
    date: 2026-11-05
    source: Example Journal
    url: https://journal.example/cedar
    quote: Cedar answered our support request within a week.
    snapshot: cedar-review/2026-11-05.txt
    sha256: 1ef105a91e76e5227ce92a05cc3fc9f988b9e0144e24a3c08b68b3da2af58d2e
  - dimension: interface
    kind: vendor
    date: 2026-11-09
    source: Cedar documentation
    url: https://cedar.example/docs
    quote: Cedar shows each change as a diff to accept or refuse.
    snapshot: cedar-docs/2026-11-09.txt
    sha256: 4199d8edd1d50156cbefb33ea523eeabf164b774b63d7f39d3be8a35b586d8f8
  - dimension: interface
    kind: independent
    date: 2026-11-05
    source: Example Journal
    url: https://journal.example/cedar
    quote: Cedar took our staff an afternoon to learn.
    snapshot: cedar-review/2026-11-05.txt
    sha256: 1ef105a91e76e5227ce92a05cc3fc9f988b9e0144e24a3c08b68b3da2af58d2e
  - dimension: interface
    kind: hands_on
    date: 2026-11-06
    source: Trial on a sample repository
    note: In a two-day trial, Cedar took our staff an afternoon to learn.
conditions: []
approval:
  reviewer: Example Reviewer
  date: 2026-11-11
  revision: 1
  sha256: a5f03985ce8a3fad92bfd0e04f0ff8bf214bd2b597333f9f8bee4f5e758865e3
