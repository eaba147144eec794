"""Practice, blind repeats and the audit."""
