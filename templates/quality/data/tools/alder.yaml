name: Alder 3
vendor: Northwood Example
categories: [models]
