"""Scoring predictions against a published benchmark's own files."""
