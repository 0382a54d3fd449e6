# Approved, and never edited. To change it: ledgerboard radar draft damson --revise
tool: damson
methodology: radar-1.0
date: 2026-08-17
author: Example Author
summary: Damson is capable but rough. Its vendor makes the researcher’s model, so a person wrote this.
scores:
  autonomy:
    score: 14
    rationale: Ahead of most peers in working unaided.
  integration:
    score: 9
    rationale: Behind most peers in fitting a team’s tools.
  context:
    score: 13
    rationale: Level with its peers in knowing a project.
  compliance:
    score: 14
    rationale: Ahead of most peers in controls and data handling.
  viability:
    score: 12
    rationale: Level with its peers in staying power.
  interface:
    score: 8
    rationale: Behind most peers in ease of steering.
evidence:
  - dimension: autonomy
    kind: independent
    date: 2026-08-10
    source: Example Journal
    url: https://journal.example/damson
    quote: Damson finished most of our small tasks unaided.
    snapshot: damson-review/2026-08-10.txt
    sha256: 6caf88cdcf8b067110175fb72f9a3ddaf2caa8cae234b6d023ea14b99437a3ac
  - dimension: autonomy
    kind: vendor
    date: 2026-08-17
    source: Damson documentation
    url: https://damson.example/docs
    quote: Damson plans a change, edits files and runs the tests.
    snapshot: damson-docs/2026-08-17.txt
    sha256: 7ec94f9d49096f8afe9e00ca12c021a15025eb3f98846e870cb29c7d677bb5e7
  - dimension: autonomy
    kind: vendor
    date: 2026-08-17
    source: Damson release notes
    url: https://damson.example/releases
    quote: Long tasks now resume after an error.
    snapshot: damson-notes/2026-08-17.txt
    sha256: b4b5081958e537ab582591b4e4cdd921c8a0ce83e001fe13c21f51a024e95882
  - dimension: integration
    kind: independent
    date: 2026-08-10
    source: Example Journal
    url: https://journal.example/damson
    quote: Damson ran in our build without changes.
    snapshot: damson-review/2026-08-10.txt
    sha256: 6caf88cdcf8b067110175fb72f9a3ddaf2caa8cae234b6d023ea14b99437a3ac
  - dimension: integration
    kind: vendor
    date: 2026-08-17
    source: Damson documentation
    url: https://damson.example/docs
    quote: Damson works in three editors and from a command line.
    snapshot: damson-docs/2026-08-17.txt
    sha256: 7ec94f9d49096f8afe9e00ca12c021a15025eb3f98846e870cb29c7d677bb5e7
  - dimension: context
    kind: independent
    date: 2026-08-10
    source: Example Journal
    url: https://journal.example/damson
    quote: Damson found callers in other packages.
    snapshot: damson-review/2026-08-10.txt
    sha256: 6caf88cdcf8b067110175fb72f9a3ddaf2caa8cae234b6d023ea14b99437a3ac
  - dimension: context
    kind: vendor
    date: 2026-08-17
    source: Damson documentation
    url: https://damson.example/docs
    quote: Damson indexes the whole repository before it answers.
    snapshot: damson-docs/2026-08-17.txt
    sha256: 7ec94f9d49096f8afe9e00ca12c021a15025eb3f98846e870cb29c7d677bb5e7
  - dimension: compliance
    kind: independent
    date: 2026-08-10
    source: Example Journal
    url: https://journal.example/damson
    quote: Damson let an administrator turn off retention.
    snapshot: damson-review/2026-08-10.txt
    sha256: 6caf88cdcf8b067110175fb72f9a3ddaf2caa8cae234b6d023ea14b99437a3ac
  - dimension: compliance
    kind: vendor
    date: 2026-08-17
    source: Damson documentation
    url: https://damson.example/docs
    quote: Damson keeps customer code for thirty days.
    snapshot: damson-docs/2026-08-17.txt
    sha256: 7ec94f9d49096f8afe9e00ca12c021a15025eb3f98846e870cb29c7d677bb5e7
  - dimension: compliance
    kind: vendor
    date: 2026-08-17
    source: Damson release notes
    url: https://damson.example/releases
    quote: Single sign-on is now in every paid plan.
    snapshot: damson-notes/2026-08-17.txt
    sha256: b4b5081958e537ab582591b4e4cdd921c8a0ce83e001fe13c21f51a024e95882
  - dimension: viability
    kind: independent
    date: 2026-08-10
    source: Example Journal
    url: https://journal.example/damson
    quote: Damson answered our support request within a week.
    snapshot: damson-review/2026-08-10.txt
    sha256: 6caf88cdcf8b067110175fb72f9a3ddaf2caa8cae234b6d023ea14b99437a3ac
  - dimension: viability
    kind: vendor
    date: 2026-08-17
    source: Damson documentation
    url: https://damson.example/docs
    quote: Damson has had a release in every month this year.
    snapshot: damson-docs/2026-08-17.txt
    sha256: 7ec94f9d49096f8afe9e00ca12c021a15025eb3f98846e870cb29c7d677bb5e7
  - dimension: interface
    kind: independent
    date: 2026-08-10
    source: Example Journal
    url: https://journal.example/damson
    quote: Damson took our staff an afternoon to learn.
    snapshot: damson-review/2026-08-10.txt
    sha256: 6caf88cdcf8b067110175fb72f9a3ddaf2caa8cae234b6d023ea14b99437a3ac
  - dimension: interface
    kind: vendor
    date: 2026-08-17
    source: Damson documentation
    url: https://damson.example/docs
    quote: Damson shows each change as a diff to accept or refuse.
    snapshot: damson-docs/2026-08-17.txt
    sha256: 7ec94f9d49096f8afe9e00ca12c021a15025eb3f98846e870cb29c7d677bb5e7
conditions:
  - cap: open-vulnerability
    from: 2026-08-03
    until: 2026-10-05
    note: Its advisory listed a critical fault, which release 2.4 mended.
approval:
  reviewer: Example Reviewer
  date: 2026-10-06
  revision: 2
  sha256: 921014f341ea0b3294fea4cc8ae28d1ab81193e7c20e25ca071c4b24c9105e1e
