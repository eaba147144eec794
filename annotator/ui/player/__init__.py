"""The video player: a picture, a transport row, and a playhead that is exact to the frame."""

from annotator.ui.player.widget import Player

__all__ = ["Player"]
