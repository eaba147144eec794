"""Keeping work safe: backups, checks, warnings, and what happens when something fails."""
