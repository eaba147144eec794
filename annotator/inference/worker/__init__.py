"""The process that holds a local model. Only `messages` is imported outside it."""
