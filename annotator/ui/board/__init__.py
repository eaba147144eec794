"""The coordinator's board of videos."""
