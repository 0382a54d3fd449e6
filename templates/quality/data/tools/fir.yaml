name: Fir 2
vendor: Redbark Example
categories: [models]
