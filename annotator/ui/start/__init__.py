"""Before a study is open: the start screen, the wizard and signing in."""
