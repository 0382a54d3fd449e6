# Runs a pull request's code and data, which may come from a fork, so its token can only read.
name: Ledgerboard check

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: ledgerboard-check-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # all commits, for verify --history
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - run: npx --no ledgerboard check
      - name: Work out what it does to the rankings
        run: |
          compare() { npx --no ledgerboard diff "$@" --as-of "$(date -u +%F)" --format markdown > "$RUNNER_TEMP/comment.md"; }
          # If this pull request mends a broken branch, it is compared with the last edition.
          compare 'HEAD^1' || compare
      - uses: actions/upload-artifact@v4
        with:
          name: ledgerboard-comment
          path: ${{ runner.temp }}/comment.md
      - run: npx --no ledgerboard verify --history
      - run: npx --no ledgerboard publish --dry-run
      - run: npx --no ledgerboard build --base / --as-of "$(date -u +%F)"
      - uses: actions/upload-artifact@v4
        with:
          name: ledgerboard-preview
          path: dist
