"""Rubrics, people and settings."""
