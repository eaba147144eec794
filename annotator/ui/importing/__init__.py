"""Importing other tools' files, and exporting to them."""
