"""Drawing one author's answers in a cell: what they said in bold, and why under it."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from annotator.ui.theme import colours
from annotator.ui.widgets.rows import Index

DIFFERS = "≠ "
WHY = "\n\n"
"""Parts a cell's answers, a line each, from their rationale."""
_PAD = 6
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


class AnswerCells(QStyledItemDelegate):
    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self._table = table

    def _blocks(self, index: Index) -> list[tuple[str, QFont, str, QRect]]:
        c, plain = colours(), self._table.font()
        bold = QFont(plain)
        bold.setBold(True)
        said, _, why = index.data().partition(WHY)
        parts = [
            (line, plain if at else bold, c.bad if line.startswith(DIFFERS) else c.text)
            for at, line in enumerate(said.split("\n"))
        ]
        blocks, top, width = [], _PAD, self._table.columnWidth(index.column()) - 2 * _PAD
        for text, font, colour in parts + ([(why, plain, c.quiet)] if why else []):
            height = QFontMetrics(font).boundingRect(QRect(0, 0, width, 0), _WRAPPED, text).height()
            blocks.append((text, font, colour, QRect(_PAD, top, width, height)))
            top += height + 2
        return blocks

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._blocks(index)[-1][3].bottom() + _PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setClipRect(option.rect)
        chosen = option.state & QStyle.StateFlag.State_Selected
        painter.fillRect(option.rect, QColor(colours().selected if chosen else colours().base))
        for text, font, colour, place in self._blocks(index):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(place.translated(option.rect.topLeft()), _WRAPPED, text)
        painter.restore()
