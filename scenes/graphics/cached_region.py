"""Writing that changes, on a backdrop that does not."""

from collections.abc import Callable

from pygame import Rect, Surface

from scenes.graphics.redraw import redraw


class CachedRegion:
    """A place on the backdrop that is written again only when its content has changed."""

    def __init__(self, backdrop: Surface, rect: Rect) -> None:
        self._backdrop = backdrop
        self._rect = rect.clip(backdrop.get_rect())
        self._blank = backdrop.subsurface(self._rect).copy()
        self._content: object = None

    def show(self, content: object, write: Callable[[], object]) -> None:
        if content != self._content:
            self._content = content
            self._backdrop.blit(self._blank, self._rect)
            write()
            redraw.once()
