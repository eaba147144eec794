"""Taking in what teams recorded elsewhere: read, match, plan, apply, undo."""
