"""Agreement statistics over plain rows."""
