id: quality
version: "1"
method: quality
name: Quality
description: One standard for every generated page, whatever its prompt.
effective: 2026-01-05

# Ours: one tool is above another when its lead exceeds their margin on the same tasks.
# The source has no rule for ties. The lab method's is `ties: overlap`: the whole 90% interval is higher.
ties: paired

# These are the defaults.
weights: { behaviour: 30, visual: 30, engineering: 20, usability: 20 }
calibration: { min_separation: 1, max_spread: 1 }

categories:
  models: { name: Language models, retest_days: 120 }

jobs:
  web.pages:
    name: Small web apps
    category: models
    description: Make a working page, in one HTML file, from a short brief.
    limits: A judge assesses what it is shown. That is no proof that every feature, device or assistive technology works.
