"""Asking models: prompts, reading their answers, and the back ends."""
