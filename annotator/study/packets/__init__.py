"""Offline packets: writing one, opening it, sending the work back, and taking that in."""
