"""The picture, as large as it fits, and any message about it."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from annotator.media.timing import Picture
from annotator.ui.player.viewing import Viewing

# The same in light and dark: a bright surround would hide the dark parts of the picture.
_SURROUND, _WORDS, _BAND = QColor(14, 14, 16), QColor(232, 232, 232), QColor(0, 0, 0, 190)
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_MARGIN = 6


class Screen(QWidget):
    resized = Signal(int, int)
    """The device pixels that the whole picture may fill, which zooming in enlarges."""
    viewed = Signal()
    double_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._picture: Picture | None = None
        self._toned: Picture | None = None
        self._grip: QPointF | None = None
        self.viewing = Viewing()
        self._message = ""
        self.setAccessibleName(self.tr("Video"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 90)

    def sizeHint(self) -> QSize:
        return QSize(640, 360)

    def present(self, picture: Picture | None, message: str) -> None:
        if picture is not self._picture or message != self._message:
            self._picture, self._message, self._toned = picture, message, None
            self.setAccessibleDescription(message)
            self.update()

    def view(self, viewing: Viewing) -> None:
        self.viewing, self._toned = viewing, None
        self.setCursor(Qt.CursorShape.OpenHandCursor if viewing.zoom > 1 else Qt.CursorShape.ArrowCursor)
        self._say_room()
        self.viewed.emit()
        self.update()

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        around = QRectF(self.rect()).center() if around is None else around
        self._move(around, around, factor)

    def _move(self, start: QPointF, end: QPointF, factor: float = 1) -> None:
        if self._picture is not None:
            shape = QSizeF(self._picture.shape[1], self._picture.shape[0])
            self.view(self.viewing.moved(shape, QSizeF(self.size()), start, end, factor))

    def _say_room(self) -> None:
        # In doublings, so that turning the wheel does not decode the frame afresh at every notch.
        ratio = self.devicePixelRatioF() * 2 ** math.ceil(math.log2(self.viewing.zoom))
        self.resized.emit(round(self.width() * ratio), round(self.height() * ratio))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._say_room()
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.25 ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None and self.viewing.zoom > 1:
            self._move(self._grip, event.position())
            self._grip = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._grip = None
        self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), _SURROUND)
            words = self.rect().adjusted(3 * _MARGIN, _MARGIN, -3 * _MARGIN, -_MARGIN)
            if self._picture is not None:
                if self._toned is None:
                    self._toned = self.viewing.toned(self._picture)
                self._draw(painter, self._toned)
                if self._message:
                    words.setHeight(painter.boundingRect(words, _WRAPPED, self._message).height())
                    painter.fillRect(0, 0, self.width(), words.height() + 2 * _MARGIN, _BAND)
            painter.setPen(_WORDS)
            painter.drawText(words, _WRAPPED, self._message)

    def _draw(self, painter: QPainter, picture: Picture) -> None:
        height, width, _ = picture.shape
        image = QImage(picture.data, width, height, 3 * width, QImage.Format.Format_RGB888)
        ratio = self.devicePixelRatioF()
        place = self.viewing.place(QSizeF(width, height), QSizeF(self.size()) * ratio)
        if abs(place.width() - width) < 2 and abs(place.height() - height) < 2:
            place.setSize(
                QSizeF(width, height)
            )  # It was decoded to fit: pixel for pixel is sharper and quicker.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(QPointF(place.topLeft().toPoint()) / ratio, place.size() / ratio), image)
