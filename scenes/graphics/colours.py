"""Colours. Those that a theme sets are named after what they are on the pencil desk."""


class Ink(list[int]):
    """A colour that changes with the theme, wherever it is held."""

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)

    def __eq__(self, other: object) -> bool:
        return self is other

    def __ne__(self, other: object) -> bool:
        return self is not other


Colour = tuple[int, int, int] | Ink

INKS: dict[str, Ink] = {}


def _ink(name: str) -> Colour:
    return INKS.setdefault(name, Ink([0, 0, 0]))


WHITE: Colour = (255, 255, 255)
BLACK: Colour = (48, 46, 54)
SPARK: Colour = (255, 206, 40)
FLAME: Colour = (250, 130, 30)

GRAPHITE, FAINT = _ink("graphite"), _ink("faint")
HALO = _ink("halo")
"""What writing stands out against best."""
BLUE, RED, GREEN, WARNING = _ink("blue"), _ink("red"), _ink("green"), _ink("warning")
STATIC, HIGHLIGHTER = _ink("static"), _ink("highlighter")
PLAYERS: tuple[Colour, Colour] = (BLUE, RED)

PAPER, CARD, RULING, MARGIN = _ink("paper"), _ink("card"), _ink("ruling"), _ink("margin")
WOOD, SHADOW = _ink("wood"), _ink("shadow")
YELLOW_NOTE, GREEN_NOTE = _ink("yellow_note"), _ink("green_note")
BLUE_NOTE, PINK_NOTE = _ink("blue_note"), _ink("pink_note")

GRASS, POND, STONE, SCRAP = _ink("grass"), _ink("pond"), _ink("stone"), _ink("scrap")
TURF, DARK_TURF, RIM, ENGRAVING = _ink("turf"), _ink("dark_turf"), _ink("rim"), _ink("engraving")
BALL, BALL_PANEL = _ink("ball"), _ink("ball_panel")
DIE, DIE_SHADE, DIE_INK = _ink("die"), _ink("die_shade"), _ink("die_ink")


def blend(first: Colour, second: Colour, part: float) -> Colour:
    """The colour `part` of the way from `first` to `second`."""
    red, green, blue = (round(one + (other - one) * part) for one, other in zip(first, second, strict=True))
    return red, green, blue


def is_dark() -> bool:
    return sum(PAPER) < sum(GRAPHITE)


def marker(alpha: int) -> tuple[int, ...]:
    """The highlighter under a drawing. On a dark ground it is fainter, or light lines would drown in it."""
    return *HIGHLIGHTER, alpha // 4 if is_dark() else alpha
