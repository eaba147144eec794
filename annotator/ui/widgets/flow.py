"""A layout that wraps its widgets like words."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem


class Flow(QLayout):
    def __init__(self, gap: int = 4) -> None:
        super().__init__()
        self._gap = gap
        self._items: list[QLayoutItem] = []
        self._sizes: list[tuple[int, int]] | None = None
        self.setContentsMargins(0, 0, 0, 0)

    def invalidate(self) -> None:
        self._sizes = None
        super().invalidate()

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self._sizes = None

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._sizes = None
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((y + height for _, y, _, height in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in zip(self._items, self._places(rect.width()), strict=True):
            item.setGeometry(QRect(*place).translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[int, int, int, int]]:
        if self._sizes is None:
            self._sizes = [(size.width(), size.height()) for size in (i.sizeHint() for i in self._items)]
        places = []
        x = y = bottom = 0
        for across, down in self._sizes:
            if x and x + across > width:
                x, y = 0, bottom + self._gap
            places.append((x, y, across, down))
            x, bottom = x + across + self._gap, max(bottom, y + down)
        return places
