title: Generated pages
url: https://example.org # where you will publish the site
description: Invented models, invented judges and invented scores, to show every state of the quality method.
invented: true
