name: Dogwood Mini
vendor: Northwood Example
categories: [models]
