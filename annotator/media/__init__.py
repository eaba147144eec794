"""Reading video and sound."""
