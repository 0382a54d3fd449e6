# To change a weight, a cap or a threshold once this is published: copy the file, raise its version and its
# date, and let "ledgerboard diff" show what moves.
id: radar
version: "1.0"
method: radar
name: Radar
description: Public signals and a reviewed editorial evaluation, on eight axes.
source: { name: "Bench, scoring methodology" }
effective: 2026-01-05

axes:
  - { id: autonomy, name: Autonomy, description: "How much of a task it finishes without a person stepping in." }
  - { id: integration, name: Integration, description: "How well it fits the tools and systems that a team already has." }
  - { id: context, name: Context, description: "How much of a project it takes in, and keeps in mind." }
  - { id: compliance, name: Compliance, description: "Its security, data handling, audits and controls for administrators." }
  - { id: viability, name: Viability, description: "How likely it is to be supported, on similar terms, in two years." }
  - { id: interface, name: Interface, description: "How easy it is to learn, steer and review." }
  - { id: reliability, name: Reliability, description: "How well it keeps working, and how soon faults are mended." }
  - { id: community, name: Community, description: "Whether people talk about it, and questions get answers." }

# The weight matrix. A scale is [worst, best].
sources:
  - id: reviews
    name: Review sites
    collector: table
    scale: [1, 5]
    window_days: 365
    full_at: 20
    weights: { autonomy: 1, integration: 1, context: 1, compliance: 1, viability: 1, interface: 1, reliability: 1 }
  - id: issues
    name: GitHub issues
    collector: github
    scale: [30, 0] # days open
    wait_days: 30
    window_days: 180
    full_at: 30
    weights: { reliability: 3 }
  - id: forum
    name: Forum
    collector: discourse
    scale: [0, 4] # replies
    wait_days: 7
    window_days: 180
    full_at: 20
    weights: { community: 2 }
  - id: news
    name: Hacker News
    collector: hacker_news
    scale: [0, 100] # points
    wait_days: 2
    window_days: 365
    full_at: 5
    weights: { community: 1 }

aces:
  weights: { autonomy: 2, integration: 2, context: 2, compliance: 2, viability: 2, interface: 2 }
  bands:
    - { up_to: 5, name: Far behind, anchor: "It lacks what nearly all of its peers have, or that does not work." }
    - { up_to: 10, name: Behind, anchor: "It has the basics, with gaps that most of its peers have closed." }
    - { up_to: 13, name: Level, anchor: "It does what its peers do, about as well as they do it." }
    - { up_to: 16, name: Ahead, anchor: "It does something that matters better than most of its peers, and that is documented." }
    - { up_to: 20, name: Far ahead, anchor: "It sets the standard for its peers, and someone other than its vendor has shown that." }
  caps:
    - { id: no-actions, name: Only suggests, dimensions: [autonomy], limit: 8, condition: "It can neither change a file nor run a command." }
    - { id: unguarded-actions, name: Unguarded actions, dimensions: [autonomy], limit: 12, condition: "It can destroy data with no approval, sandbox or undo." }
    - { id: no-api, name: No API, dimensions: [integration], limit: 10, condition: "It has no documented API, command line or plug-in interface." }
    - { id: no-export, name: No export, dimensions: [integration], limit: 12, condition: "A customer's work cannot be taken out in an open format." }
    - { id: single-file, name: One file at a time, dimensions: [context], limit: 8, condition: "It sees only the open file or the pasted text." }
    - { id: no-audit, name: No security audit, dimensions: [compliance], limit: 10, condition: "It is hosted, and has no current independent audit such as SOC 2 or ISO 27001." }
    - { id: trains-on-data, name: Trains on customer data, dimensions: [compliance], limit: 8, condition: "Paying customers cannot keep their data out of training." }
    - { id: open-vulnerability, name: Unmended vulnerability, dimensions: [compliance], limit: 5, condition: "A critical vulnerability is public, and has no fix." }
    - { id: recent-breach, name: Recent breach, dimensions: [compliance], limit: 10, condition: "Customers' data was exposed in the last six months." }
    - { id: end-of-life, name: End of life announced, dimensions: [viability], limit: 3, condition: "Its vendor has said that it will be shut down." }
    - { id: dormant, name: Dormant, dimensions: [viability], limit: 8, condition: "It has had no release for six months." }
    - { id: ownership-unsettled, name: Ownership unsettled, dimensions: [viability], limit: 12, condition: "A sale or an insolvency is pending, with no commitment to the product." }
    - { id: preview-only, name: Not generally available, dimensions: [viability, interface], limit: 12, condition: "It is a preview, or behind a waiting list." }
    - { id: no-keyboard, name: Needs a mouse, dimensions: [interface], limit: 10, condition: "Its main task cannot be done by keyboard alone." }

categories:
  development: { name: Software development, retest_days: 90 }

jobs:
  coding-assistant:
    name: Coding assistant
    category: development
    description: Help a team write, change and review code in a repository that it already has.
    limits: >-
      No tool was given a common test. Those who write reviews and file issues are not all users, and points and
      replies measure attention, not approval.
