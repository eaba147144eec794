"""Raters, gold and models side by side."""
