"""The leaderboard's page."""

from annotator.ui.screen import Screen


class LeaderboardPage(Screen):
    pass
