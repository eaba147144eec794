"""A drop-down list of values that change while it is on show."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QComboBox

T = TypeVar("T")


class Picker(QComboBox, Generic[T]):
    """Listen to `activated`, which only a person's choice emits."""

    def __init__(self, name: str, letters: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self._options: list[tuple[str, T]] = []

    @property
    def value(self) -> T | None:
        return self._options[self.currentIndex()][1] if self._options else None

    def offer(self, options: Sequence[tuple[str, T]]) -> None:
        """Keeps the choice if it is still offered, and otherwise takes the first."""
        if list(options) != self._options:
            kept, self._options = self.value, list(options)
            self.clear()
            self.addItems([words for words, _ in options])
            self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 30, 700))
            self.choose(kept)

    def choose(self, value: T | None) -> None:
        self.setCurrentIndex(next((at for at, (_, each) in enumerate(self._options) if each == value), 0))
