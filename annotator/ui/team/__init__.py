"""Working on one study from several computers."""
