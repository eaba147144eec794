"""The window: one folder per screen, and the widgets they share."""
