"""A keyframe, with its letter."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from annotator.core.words import tr


class Picture(QWidget):
    def __init__(self, image: QImage, caption: str) -> None:
        super().__init__()
        self.setAccessibleName(tr("Frame {letter}", letter=caption))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(64, 48)
        self.image = image
        self.caption = caption

    def sizeHint(self) -> QSize:
        return QSize(160, 90)

    def paintEvent(self, event: QPaintEvent) -> None:
        place = QRect()
        place.setSize(self.image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.rect(), QColor("#101215"))
            painter.drawImage(place, self.image)
            font = painter.font()
            font.setBold(True)
            font.setPointSizeF(font.pointSizeF() * (1.5 if self.height() > 140 else 1))
            painter.setFont(font)
            metrics = painter.fontMetrics()
            badge = QRect(0, 0, metrics.horizontalAdvance(self.caption) + 14, metrics.height() + 4)
            painter.fillRect(badge, QColor(0, 0, 0, 210))
            painter.setPen(QColor("white"))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, self.caption)
