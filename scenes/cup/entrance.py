"""The scenes that the Cup's routes lead to."""

import random

from game.core.errors import BadInput
from game.core.i18n import tr
from game.cup.cup import find_round, round_match
from game.records.saving import Save
from scenes.framework.context import Context
from scenes.framework.routes import ToCup, ToRound
from scenes.framework.scene import Scene
from scenes.match.scene import MatchScene


def cup_scene(context: Context, route: ToCup | ToRound) -> Scene:
    """Raises BadInput."""
    if not (place := find_round(route.round)):
        raise BadInput(tr("that round is no longer in its cup"))
    match = round_match(place.round, "", context.preferences.choices, random.getrandbits(32))
    return MatchScene(context, Save(match))
