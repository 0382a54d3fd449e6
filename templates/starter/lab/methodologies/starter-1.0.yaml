# What is scored, and how much each part counts.
id: starter
version: "1.0"
method: lab
name: Starter method
effective: 2026-01-01

# Ours, not the source's: one tool is above another when its lead exceeds their margin on the same tasks.
# The source's rule is `ties: overlap`, by which its whole 90% interval must be higher.
ties: paired

dimensions:
  accuracy: {name: Accuracy}

categories:
  text:
    name: Text tools
    weights: {accuracy: 100}
    # retest_days: 90   # results turn STALE after this, and leave the ranking after twice this

jobs:
  slugs:
    name: Turning a title into an address
    category: text
    limits: A few titles in Latin letters say nothing about other scripts.
