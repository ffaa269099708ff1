"""The animal that stands for each seat."""

from game.core.animals import ANIMALS
from game.core.opponents import OPPONENTS
from game.cup.rating import NEAREST_RANKS
from game.match.match import Match
from game.match.seats import Seat, own_animal, rank_animals
from game.settings.preferences import Choices
from game.settings.profiles import animal_of, progress_name


def animals_of(match: Match, choices: Choices) -> dict[int, str]:
    """By seat. One that has shown none during the match gets one that nobody else has."""
    shown = {seat: _shown(match, seat) for side in (0, 1) for seat in match.seats_of(side)}
    for number in [number for number, animal in shown.items() if not animal]:
        wishes = _usual(match.seats[number], choices), *ANIMALS
        shown[number] = next(animal for animal in wishes if animal not in shown.values())
    return shown


def _shown(match: Match, number: int) -> str:
    seat, teams = match.seats[number], match.game.team_animals
    if seat.kind in OPPONENTS:
        return OPPONENTS[seat.kind].animal
    team = str(getattr(match.level, teams[number % 2])) if teams else ""
    own, taken = own_animal(match.seats, number), rank_animals(match.seats)
    choices = (team, own) if number < 2 else (own, team)
    return next((animal for animal in choices if animal in ANIMALS and animal not in taken), "")


def _usual(seat: Seat, choices: Choices) -> str:
    if not seat.human:
        return OPPONENTS[NEAREST_RANKS[seat.kind]].animal
    name = progress_name(seat.name)
    return animal_of(choices, seat.name if name is None else name)
