"""The picture, as large as it fits, and any message about it."""

from PySide6.QtCore import QEvent, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from annotator.media.timing import Picture

# The same in light and dark: a bright surround would hide the dark parts of the picture.
_SURROUND, _WORDS, _BAND = QColor(14, 14, 16), QColor(232, 232, 232), QColor(0, 0, 0, 190)
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_MARGIN = 6


class Screen(QWidget):
    resized = Signal(int, int)
    """The new size in device pixels."""

    def __init__(self) -> None:
        super().__init__()
        self._picture: Picture | None = None
        self._message = ""
        self.setAccessibleName(self.tr("Video"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 90)

    def sizeHint(self) -> QSize:
        return QSize(640, 360)

    def present(self, picture: Picture | None, message: str) -> None:
        if picture is not self._picture or message != self._message:
            self._picture, self._message = picture, message
            self.setAccessibleDescription(message)
            self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            ratio = self.devicePixelRatioF()
            self.resized.emit(round(self.width() * ratio), round(self.height() * ratio))
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), _SURROUND)
            words = self.rect().adjusted(3 * _MARGIN, _MARGIN, -3 * _MARGIN, -_MARGIN)
            if self._picture is not None:
                self._draw(painter, self._picture)
                if self._message:
                    words.setHeight(painter.boundingRect(words, _WRAPPED, self._message).height())
                    painter.fillRect(0, 0, self.width(), words.height() + 2 * _MARGIN, _BAND)
            painter.setPen(_WORDS)
            painter.drawText(words, _WRAPPED, self._message)

    def _draw(self, painter: QPainter, picture: Picture) -> None:
        height, width, _ = picture.shape
        image = QImage(picture.data, width, height, 3 * width, QImage.Format.Format_RGB888)
        ratio = self.devicePixelRatioF()
        room = QSizeF(self.size()) * ratio
        scale = min(room.width() / width, room.height() / height)
        if abs(scale - 1) * max(width, height) < 2:
            scale = 1  # It was decoded to fit; drawing it pixel for pixel is sharper and quicker.
        left, top = (room.width() - width * scale) // 2, (room.height() - height * scale) // 2
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(
            QRectF(left / ratio, top / ratio, width * scale / ratio, height * scale / ratio), image
        )
