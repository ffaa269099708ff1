"""The scenes that the Cup's routes lead to."""

import random

from game.core.errors import BadInput
from game.core.i18n import tr
from game.cpu.players import check_seats
from game.cup.cup import find_round, list_cups, own_cups_folder, round_match
from game.match.cups import Cup
from game.records.saving import Save
from scenes.cup.choice import CupChoiceScene
from scenes.cup.page import CupScene
from scenes.framework.context import Context
from scenes.framework.routes import ToCup, ToRound
from scenes.framework.scene import Scene
from scenes.match.scene import MatchScene


def cup_scene(context: Context, subject: ToCup | ToRound | Cup) -> Scene:
    """Raises BadInput."""
    if isinstance(subject, Cup):
        return CupScene(context, _installed(subject))
    place = find_round(subject.round)
    if isinstance(subject, ToCup):
        return (
            CupScene(context, *place, lifts=subject.lifts) if place else CupChoiceScene(context, subject.cup)
        )
    if not place:
        raise BadInput(tr("that round is no longer in its cup"))
    check_seats([place.round.opponent], place.round.level)
    choices, seed = context.preferences.choices, random.getrandbits(32)
    return MatchScene(context, Save(round_match(place.round, context.progress.name, choices, seed)))


def _installed(opened: Cup) -> Cup:
    """Stars are kept by a cup's place among the levels, so a file from elsewhere must be put there first."""
    levels = [one.level for one in opened.rounds]
    for cup in list_cups(opened.game).cups:
        if cup.name == opened.name and [one.level for one in cup.rounds] == levels:
            return cup
    raise BadInput(tr("to play this cup, put its file in {folder}", folder=own_cups_folder(opened.game)))
