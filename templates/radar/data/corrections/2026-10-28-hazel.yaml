date: 2026-10-28
reason: The evaluation of Hazel described another edition of the product.
withdraws: [hazel-aces-1]
