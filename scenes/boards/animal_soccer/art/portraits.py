"""A team's portrait."""

from pygame import Surface

from game.animal_soccer.level import AnimalLevel
from scenes.graphics.sprites.animals import animal
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme


def team_portrait(theme: Theme, level: AnimalLevel, team: int, size: int) -> Surface:
    """One animal, or three of a mixed team."""
    kinds = [level.species(team, number) for number in range(3)]
    if len(set(kinds)) == 1:
        return animal(theme, kinds[0], team, size)
    image, small = clear((size, size)), round(size * 0.62)
    spare = size - small
    for kind, corner in zip(kinds, ((0, 0), (spare, 0), (spare // 2, spare)), strict=True):
        image.blit(animal(theme, kind, team, small), corner)
    return image
