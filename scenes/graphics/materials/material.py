"""The things that each material draws in its own way."""

from abc import ABC, abstractmethod

from pygame import Rect, Surface
from pygame.typing import Point

from scenes.graphics.colours import Colour
from scenes.graphics.theme import Theme


class Material(ABC):
    wooden_board = False
    """Whether Animal Soccer's field is a board of its own, and not drawn on the page."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme

    @abstractmethod
    def desk(self, size: tuple[int, int]) -> Surface:
        """What lies behind everything."""

    @abstractmethod
    def sheet(self, surface: Surface, rect: Rect, scale: float, colour: Colour, lift: float) -> None:
        """Something to write on. Its edge may reach 10 units beyond `rect`."""

    @abstractmethod
    def page(self, surface: Surface, rect: Rect, scale: float) -> None:
        """A large sheet, with something in its left margin."""

    @abstractmethod
    def note(self, surface: Surface, rect: Rect, scale: float, colour: Colour, lift: float) -> None:
        """A button or a notice."""

    @abstractmethod
    def tape(self, surface: Surface, centre: Point, scale: float, seed: int) -> None:
        """The tape, or its like, that holds a card up."""

    @abstractmethod
    def writing_tool(self, colour: Colour, length: int) -> Surface:
        """The pencil or its like, lying flat with its point at the left, twice `length` long."""

    @abstractmethod
    def eraser(self, length: int) -> Surface:
        """Drawn at twice the size, in the middle of a picture 3 by 2 lengths."""

    def finish(self, image: Surface) -> Surface:
        """An animal as it looks in this material. `image` may be changed."""
        return image
