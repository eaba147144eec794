"""The rater's screens: queue, keyframe order and rating."""
