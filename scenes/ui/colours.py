"""The colours of the pencil desk."""

Colour = tuple[int, int, int]

GRAPHITE: Colour = (48, 46, 54)
FAINT: Colour = (104, 102, 110)
BLUE: Colour = (28, 88, 196)
RED: Colour = (208, 48, 40)
GREEN: Colour = (30, 132, 70)
WARNING: Colour = (190, 84, 0)
PLAYERS: tuple[Colour, Colour] = (BLUE, RED)

WHITE: Colour = (255, 255, 255)
PAPER: Colour = (252, 249, 238)
CARD: Colour = (255, 254, 249)
RULING: Colour = (186, 210, 228)
MARGIN: Colour = (236, 150, 150)
HIGHLIGHTER: Colour = (255, 240, 120)
SPARK: Colour = (255, 206, 40)
FLAME: Colour = (250, 130, 30)
STATIC: Colour = (136, 60, 200)
GRASS: Colour = (96, 186, 96)
WOOD: Colour = (198, 148, 96)
SHADOW: Colour = (52, 30, 12)

YELLOW_NOTE: Colour = (255, 235, 132)
GREEN_NOTE: Colour = (186, 232, 156)
BLUE_NOTE: Colour = (178, 220, 246)
PINK_NOTE: Colour = (255, 196, 198)


def blend(first: Colour, second: Colour, part: float) -> Colour:
    """The colour `part` of the way from `first` to `second`."""
    red, green, blue = (round(one + (other - one) * part) for one, other in zip(first, second, strict=True))
    return red, green, blue
