"""Places on the field, in squares east and north. `Geometry.place` turns one into a pixel."""

from pygame import Vector2

from game.animal_soccer.field import Field, coordinates
from game.animal_soccer.flights import Flight


def spot(square: int) -> Vector2:
    return Vector2(coordinates(square))


def route(field: Field, flight: Flight) -> list[Vector2]:
    """The corners of a flight, from its start to where it stops or crosses the edge."""
    points = [spot(flight.path[0])]
    for square, towards in flight.corners(field):
        part = 0 if towards == square else 0.55 if towards in field.posts else 0.95
        points.append(spot(square).lerp(spot(towards), part))
    return points
