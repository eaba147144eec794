"""The live agreement screen."""
