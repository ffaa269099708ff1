"""The animal that stands for each seat."""

from game.core.animals import ANIMALS
from game.core.opponents import OPPONENTS
from game.cup.rating import NEAREST_RANKS
from game.match.match import Match
from game.settings.preferences import Choices
from game.settings.profiles import animal_of, progress_name


def animals_of(match: Match, choices: Choices) -> dict[int, str]:
    """By seat. A seat that has shown none during the match gets one too."""
    return {seat: _animal(match, seat, choices) for side in (0, 1) for seat in match.seats_of(side)}


def _animal(match: Match, number: int, choices: Choices) -> str:
    seat, teams = match.seats[number], match.game.team_animals
    if seat.kind in OPPONENTS:
        return OPPONENTS[seat.kind].animal
    team = str(getattr(match.level, teams[number % 2])) if teams else ""
    for animal in (team, seat.animal) if number < 2 else (seat.animal, team):
        if animal in ANIMALS:
            return animal
    if not seat.human:
        return OPPONENTS[NEAREST_RANKS[seat.kind]].animal
    name = progress_name(seat.name)
    return animal_of(choices, seat.name if name is None else name)
