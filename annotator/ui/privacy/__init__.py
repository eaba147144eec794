"""Masking videos, and signing them off."""
