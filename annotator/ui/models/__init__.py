"""Running models, and their leaderboard."""
