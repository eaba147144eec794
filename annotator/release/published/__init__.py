"""Published benchmarks' own layouts: scoring predictions against them, and writing a release in them."""
