"""Frozen values and pure functions. Nothing here touches a database or the screen."""
