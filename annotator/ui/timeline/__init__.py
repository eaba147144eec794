"""The timeline: lanes of segments under a ruler."""
