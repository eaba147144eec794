"""The leaderboard: how model runs score against the gold."""
