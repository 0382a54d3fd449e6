name: Damson
vendor: Example Models
url: https://damson.example
categories: [development]
