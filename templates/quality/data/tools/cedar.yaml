name: Cedar Open
vendor: Redbark Example
categories: [models]
# For "ledgerboard quality generate":
# api: { provider: openai-compatible, url: "http://127.0.0.1:8080/v1", model: cedar, timeout: 1800 }
