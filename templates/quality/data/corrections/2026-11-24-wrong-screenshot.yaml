date: 2026-11-24
reason: The judge was shown another page's screenshot for the dice of Birch Pro.
withdraws: [2026-11-22-birch-pages-judged-003]
