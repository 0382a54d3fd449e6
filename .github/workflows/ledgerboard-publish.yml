# Publishes after each merge, and daily, since ageing is a change too.
name: Ledgerboard publish

on:
  push:
    branches: [main, master]
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions: {}

concurrency:
  group: ledgerboard-publish

jobs:
  publish:
    if: github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.ref }} # the branch as it is now: an edition may have landed since this run was queued
          fetch-depth: 0 # all commits, for verify --history
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - run: npx --no ledgerboard publish
      - run: npx --no ledgerboard verify --history
      - name: Commit the edition
        run: |
          if [ -n "$(git status --porcelain -- data/editions data/exports)" ]; then
            git add -- data/editions data/exports
            git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
              commit --message "Publish the edition of $(date -u +%F)"
            git push
          fi
      - id: pages
        uses: actions/configure-pages@v5
      - run: npx --no ledgerboard build --base "$BASE/"
        env:
          BASE: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
