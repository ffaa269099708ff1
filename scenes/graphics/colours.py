"""Colours: the fixed ones, and the names of those that a theme sets."""

from msgspec import Struct


class ThemeColour(Struct, frozen=True, eq=False):
    """A key in a theme's [colours], named after what it is on the pencil desk. `theme[colour]` is its RGB."""

    key: str


RGB = tuple[int, int, int]
Colour = RGB | ThemeColour

WHITE: RGB = (255, 255, 255)
BLACK: RGB = (48, 46, 54)
SPARK: RGB = (255, 206, 40)
FLAME: RGB = (250, 130, 30)

GRAPHITE, FAINT = ThemeColour("graphite"), ThemeColour("faint")
HALO = ThemeColour("halo")
"""What writing stands out against best."""
BLUE, RED, GREEN = ThemeColour("blue"), ThemeColour("red"), ThemeColour("green")
WARNING, STATIC, HIGHLIGHTER = ThemeColour("warning"), ThemeColour("static"), ThemeColour("highlighter")
PLAYERS = (BLUE, RED)

PAPER, CARD, RULING = ThemeColour("paper"), ThemeColour("card"), ThemeColour("ruling")
MARGIN, WOOD, SHADOW = ThemeColour("margin"), ThemeColour("wood"), ThemeColour("shadow")
YELLOW_NOTE, GREEN_NOTE = ThemeColour("yellow_note"), ThemeColour("green_note")
BLUE_NOTE, PINK_NOTE = ThemeColour("blue_note"), ThemeColour("pink_note")

GRASS, POND, STONE = ThemeColour("grass"), ThemeColour("pond"), ThemeColour("stone")
TURF, DARK_TURF, RIM = ThemeColour("turf"), ThemeColour("dark_turf"), ThemeColour("rim")
SCRAP, ENGRAVING = ThemeColour("scrap"), ThemeColour("engraving")
BALL, BALL_PANEL = ThemeColour("ball"), ThemeColour("ball_panel")
DIE, DIE_SHADE, DIE_INK = ThemeColour("die"), ThemeColour("die_shade"), ThemeColour("die_ink")
