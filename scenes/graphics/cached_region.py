"""Writing that changes, on a backdrop that does not."""

from collections.abc import Callable

from pygame import Rect, Surface


class CachedRegion:
    """A place on the backdrop that is written again only when what it says has changed."""

    def __init__(self, backdrop: Surface, rect: Rect) -> None:
        self._backdrop = backdrop
        self._rect = rect.clip(backdrop.get_rect())
        self._blank = backdrop.subsurface(self._rect).copy()
        self._says: object = None

    def show(self, says: object, write: Callable[[], object]) -> None:
        if says != self._says:
            self._says = says
            self._backdrop.blit(self._blank, self._rect)
            write()
