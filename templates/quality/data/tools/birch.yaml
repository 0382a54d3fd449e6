name: Birch Pro
vendor: Papergrove Example
categories: [models]
