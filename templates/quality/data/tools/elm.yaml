name: Elm Preview
vendor: Papergrove Example
categories: [models]
