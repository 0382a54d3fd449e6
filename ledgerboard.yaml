title: Ledgerboard
url: https://ledgerboard.example
description: Which tool is best for a job, how sure that is and how old, with the evidence behind every number.
logo: logo.svg
# The title of /measurements/ would wrap these links onto a second line on a phone.
navigation:
  - { text: Jobs, href: / }
  - { text: Tools, href: /tools/ }
  - { text: Methodology, href: /methodology/ }
  - { text: Changes, href: /changes/ }
  - { text: About, href: /measurements/ }
