"""What the Paper Grid board says during a match."""

from collections.abc import Iterator
from math import log10

from game.core.i18n import lazy, lazy_n, noun, tr, trn
from game.core.state import SIDES
from game.paper_grid.choices import open_squares
from game.paper_grid.field import Field
from game.paper_grid.pieces import KINDS, family
from game.paper_grid.preview import Preview
from game.paper_grid.rules import GridState, flammable, legal_squares, must_lose_flag

NAMES = {
    "north": noun("Single north"),
    "east": noun("Single east"),
    "south": noun("Single south"),
    "west": noun("Single west"),
    "double-ns": noun("Double N–S"),
    "double-ew": noun("Double E–W"),
    "quad": noun("Quad"),
    "scrambler-ns": noun("Scrambler N–S"),
    "scrambler-ew": noun("Scrambler E–W"),
    "bomb": noun("Bomb"),
    "plant": noun("Plant"),
    "ignite": noun("Ignite"),
    "sacrifice": noun("Sacrifice"),
    "flag": noun("Flag"),
}

_EXPLANATIONS = {
    "single": lazy("Casts one ray. You can build wherever your rays reach."),
    "double": lazy("Casts rays both ways. You can build wherever they reach."),
    "quad": lazy("Casts rays all four ways. You can build wherever they reach."),
    "scrambler": lazy("Its beam stops other rays, and disables the piece it hits."),
    "bomb": lazy("Destroys enemy pieces beside it, and any built there later."),
    "plant": lazy("Makes power. It goes on a plug, or beside one of your plants."),
    "ignite": lazy("Sets rubble alight. Every piece beside it burns, yours too."),
    "sacrifice": lazy("Turns a piece of yours to rubble, and frees its power."),
    "flag": lazy("Casts rays east and west. Lose it, and you lose the game."),
}
_PLAYED = {
    "single": lazy("{side} built a single on {square}."),
    "double": lazy("{side} built a double on {square}."),
    "quad": lazy("{side} built a quad on {square}."),
    "scrambler": lazy("{side} built a scrambler on {square}."),
    "bomb": lazy("{side} built a bomb on {square}."),
    "plant": lazy("{side} built a plant on {square}."),
    "ignite": lazy_n(
        "{side}’s fire on {square} burnt {count} piece.", "{side}’s fire on {square} burnt {count} pieces."
    ),
    "sacrifice": lazy("{side} sacrificed the piece on {square}."),
}
_TOO_COSTLY = {
    "single": lazy("A single costs {cost} power, and you have {spare} to spare."),
    "double": lazy("A double costs {cost} power, and you have {spare} to spare."),
    "quad": lazy("A quad costs {cost} power, and you have {spare} to spare."),
    "scrambler": lazy("A scrambler costs {cost} power, and you have {spare} to spare."),
    "bomb": lazy("A bomb costs {cost} power, and you have {spare} to spare."),
}
_NO_TARGET = {
    "single": lazy("Your rays reach no square for a single. Choose another piece."),
    "double": lazy("Your rays reach no square for a double. Choose another piece."),
    "quad": lazy("Your rays reach no square for a quad. Choose another piece."),
    "scrambler": lazy("Your rays reach no square for a scrambler. Choose another piece."),
    "bomb": lazy("Your rays reach no square for a bomb. Choose another piece."),
    "plant": lazy("Your rays reach no square for a plant. Choose another piece."),
    "ignite": lazy("Your rays reach no rubble with a piece beside it."),
}

# What a move does to the other side's pieces, to one's own, and to both. A sentence has only one plural,
# so the second count of the last comes in {yours}.
_DESTROYS = (
    lazy_n("Destroys {count} piece of {other}’s.", "Destroys {count} pieces of {other}’s."),
    lazy_n("Destroys {count} piece of yours.", "Destroys {count} pieces of yours."),
    lazy_n(
        "Destroys {count} piece of {other}’s and {yours}.",
        "Destroys {count} pieces of {other}’s and {yours}.",
    ),
)
_DISABLES = (
    lazy_n("Disables {count} piece of {other}’s.", "Disables {count} pieces of {other}’s."),
    lazy_n("Disables {count} piece of yours.", "Disables {count} pieces of yours."),
    lazy_n(
        "Disables {count} piece of {other}’s and {yours}.",
        "Disables {count} pieces of {other}’s and {yours}.",
    ),
)
_FREES = (
    lazy_n("Frees {count} piece of {other}’s.", "Frees {count} pieces of {other}’s."),
    lazy_n("Frees {count} piece of yours.", "Frees {count} pieces of yours."),
    lazy_n("Frees {count} piece of {other}’s and {yours}.", "Frees {count} pieces of {other}’s and {yours}."),
)
_LONGEST_PREVIEW = 125


def explanation(kind: str) -> str:
    return str(_EXPLANATIONS[family(kind)])


def rubble_text(field: Field, square: int) -> str:
    """Whether a square of rubble can burn, and who could ignite it."""
    if not square & flammable(field):
        return tr("Nothing can be built on it. With no piece beside it, it cannot burn.")
    sides = [SIDES[side] for side in (0, 1) if square & legal_squares(field, side, "ignite")]
    if not sides:
        return tr("It could burn the pieces beside it, but neither side can ignite it now.")
    if len(sides) == 1:
        return tr("{side} can ignite it, which burns every piece beside it.", side=sides[0])
    return tr("Either side can ignite it, which burns every piece beside it.")


def freed_text(sacrifice: Preview) -> str:
    if (power := sacrifice.power[sacrifice.player]) > 0:
        return tr("Sacrificing it frees {power} power.", power=amount(power))
    if power:
        return tr("Sacrificing it adds {power} to your debt.", power=amount(-power))
    return tr("Sacrificing it frees no power.")


def amount(power: int) -> str:
    """Power in a few characters: doubling soon makes millions."""
    for unit, suffix in ((1, ""), (10**3, "k"), (10**6, "M"), (10**9, "G")):
        if abs(power) < 1000 * unit:
            return f"{int(power / unit)}{suffix}"
    return f"{'-' * (power < 0)}1e{int(log10(abs(power)))}"


def change(power: int) -> str:
    return f"{'+' * (power > 0)}{amount(power)}"


def preview_label(preview: Preview) -> str:
    """The few words that go beside a previewed move."""
    if preview.winner is not None:
        return tr("wins!") if preview.winner == preview.player else tr("loses!")
    if preview.backfires:
        return tr("blows up!")
    power = preview.power[preview.player]
    return tr("{change} power", change=change(power)) if power else ""


def preview_text(state: GridState, preview: Preview) -> str:
    """What a move would do, as far as there is room."""
    if preview.winner == preview.player:
        return tr("This destroys {other}’s flag, and wins!", other=SIDES[1 - preview.player])
    if preview.winner is not None:
        return tr("Careful: this destroys your own flag.")
    sentences = list(_effects(state, preview))
    while len(" ".join(sentences)) > _LONGEST_PREVIEW:
        sentences.pop()
    return " ".join(sentences)


def _effects(state: GridState, preview: Preview) -> Iterator[str]:
    """The most important first."""
    player, owned, other = preview.player, state.field.layout.owned, SIDES[1 - preview.player]
    if preview.exposes:
        yield tr("Careful: {other} could then destroy your flag.", other=other)
    if preview.backfires:
        yield tr("An enemy bomb would destroy this piece at once.")
    destroyed = 0 if preview.kind == "sacrifice" else preview.lost
    for forms, squares in ((_DESTROYS, destroyed), (_DISABLES, preview.disabled), (_FREES, preview.freed)):
        theirs, own = (squares & owned[1 - player]).bit_count(), (squares & owned[player]).bit_count()
        if theirs or own:
            sentence = forms[2 if theirs and own else 1 if own else 0]
            yours = trn("{count} piece of yours", "{count} pieces of yours", own)
            yield str(sentence.fill(count=theirs or own, other=other, yours=yours))
    if preview.disabled & preview.square:
        yield tr("This piece would be disabled by the beam.")
    if preview.threatens:
        yield tr("Threatens {other}’s flag.", other=other)
    if debt := preview.debts[1 - player]:
        yield tr("{other} would owe {power} power.", other=other, power=amount(debt))
    elif power := preview.power[1 - player]:
        yield tr("{other}’s spare power: {change}.", other=other, change=change(power))
    if reach := sum(preview.rays).bit_count():
        yield trn("Reaches {count} square.", "Reaches {count} squares.", reach)
    if debt := preview.debts[player]:
        yield tr("You would owe {power} power.", power=amount(debt))
    else:
        spare = state.field.spare(player) + preview.power[player]
        yield tr("Leaves {power} power to spare.", power=amount(spare))


def instruction(state: GridState, kind: str | None) -> str:
    """What the person to move should do, with that kind of move from the toolbar, or with none."""
    field, player, other = state.field, state.player, SIDES[1 - state.player]
    if state.in_debt:
        owed = amount(-field.spare(player))
        return tr(
            "You owe {power} power. Sacrifice pieces until it is paid. Point at one to see what it frees.",
            power=owed,
        )
    if state.winning_move():
        return tr("{other}’s flag is within your reach. Finish it with a bomb or a fire!", other=other)
    if state.threats():
        return tr(
            "Danger! {other} can destroy your flag next turn, from a square with a warning sign.", other=other
        )
    if must_lose_flag(field, player):
        return tr("You have nothing left but your flag, and there is no passing. Sacrifice it.")
    if not kind:
        return _where_to_point(state)
    if not state.targets(kind):
        return f"{last_move_text(state)} {_why_no_target(state, kind)}"
    if kind == "plant" and not field.made[player]:
        return tr("Everything needs power. Build a plant on a marked plug.")
    if kind == "plant" and not field.used[player]:
        return tr("Grow more power, or choose a single to reach towards the other flag.")
    return last_move_text(state) + " " + tr("Choose a piece, then a marked square.")


def _where_to_point(state: GridState) -> str:
    field, player = state.field, state.player
    if not open_squares(state):
        advice = tr("You have no square to build on. Choose a piece of yours to sacrifice.")
    elif not field.made[player]:
        return tr("Everything needs power. Choose a marked plug, and build a plant there.")
    elif not field.used[player]:
        return tr("Grow more power, or build a single to reach towards the other flag.")
    else:
        advice = tr("Choose a marked square, then a piece from its ring.")
    return f"{last_move_text(state)} {advice}"


def _why_no_target(state: GridState, kind: str) -> str:
    if kind in KINDS and not state.field.can_afford(state.player, kind):
        return too_costly(state, kind)
    return str(_NO_TARGET.get(family(kind), ""))


def too_costly(state: GridState, kind: str) -> str:
    return str(_TOO_COSTLY[family(kind)].fill(cost=KINDS[kind].cost, spare=state.field.spare(state.player)))


def last_move_text(state: GridState) -> str:
    if not (move := state.last_move):
        return ""
    sentence = _PLAYED[family(move.kind)]
    if move.exploded and move.lost == move.square:
        sentence = lazy("{side} built on {square}, and lost that piece to a bomb.")
    elif move.exploded:
        sentence = lazy_n(
            "{side}’s bomb on {square} destroyed {count} piece.",
            "{side}’s bomb on {square} destroyed {count} pieces.",
        )
    square = state.field.terrain.names[move.square]
    return str(sentence.fill(side=SIDES[move.player], square=square, count=move.lost.bit_count()))
