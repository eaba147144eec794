"""The study's questions: which need no video, and what the video adds."""
