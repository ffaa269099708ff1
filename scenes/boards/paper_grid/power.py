"""A player's power, as the meter on their card."""

from game.core.i18n import tr
from game.paper_grid.field import Field
from game.paper_grid.preview import Preview
from scenes.boards.paper_grid.messages import amount
from scenes.boards.standing import Meter


def power_meter(field: Field, player: int, preview: Preview | None) -> Meter:
    made, spare = now = field.made[player], field.spare(player)
    if preview:
        made, spare = preview.made[player], spare + preview.power[player]
    words = {"made": amount(made), "used": amount(made - spare), "power": amount(abs(spare))}
    reading = tr("{power} in debt", **words) if spare < 0 else tr("{power} spare", **words)
    detail = tr("{used} of {made} used", **words) if made or spare else tr("none made")
    before = "" if (made, spare) == now else amount(now[1])
    return Meter(tr("Power"), made, spare, reading, detail, now[1], before)
