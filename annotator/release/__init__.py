"""Freezing a study into a release, and checking one."""
