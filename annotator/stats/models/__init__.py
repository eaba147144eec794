"""Scoring model runs against the gold. `scoring` is the way in, and each kind of item has a part."""
