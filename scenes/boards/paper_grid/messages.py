"""What the Paper Grid board says during a match."""

from math import log10

from game.core.state import SIDES
from game.paper_grid.pieces import KINDS
from game.paper_grid.preview import Preview
from game.paper_grid.rules import GridState, is_spent, strikes

NAMES = {
    "north": "Single north",
    "east": "Single east",
    "south": "Single south",
    "west": "Single west",
    "double-ns": "Double N–S",
    "double-ew": "Double E–W",
    "quad": "Quad",
    "scrambler-ns": "Scrambler N–S",
    "scrambler-ew": "Scrambler E–W",
    "bomb": "Bomb",
    "plant": "Plant",
    "ignite": "Ignite",
    "sacrifice": "Sacrifice",
    "flag": "Flag",
}

_EXPLANATIONS = {
    "Single": "Casts one ray. You can build wherever your rays reach.",
    "Double": "Casts rays both ways. You can build wherever they reach.",
    "Quad": "Casts rays all four ways. You can build wherever they reach.",
    "Scrambler": "Its beam stops other rays, and disables the piece it hits.",
    "Bomb": "Destroys enemy pieces beside it, and any built there later.",
    "Plant": "Makes power. It goes on a plug, or beside one of your plants.",
    "Ignite": "Sets rubble alight. Every piece beside it burns, yours too.",
    "Sacrifice": "Turns a piece of yours to rubble, and frees its power.",
    "Flag": "Casts rays east and west. Lose it, and you lose the game.",
}


def explanation(kind: str) -> str:
    return _EXPLANATIONS[NAMES[kind].split()[0]]


def amount(power: int) -> str:
    """Power in a few signs: doubling soon makes millions."""
    for unit, suffix in ((1, ""), (10**3, "k"), (10**6, "M"), (10**9, "G")):
        if abs(power) < 1000 * unit:
            return f"{int(power / unit)}{suffix}"
    return f"{'-' * (power < 0)}1e{int(log10(abs(power)))}"


def change(power: int) -> str:
    return f"{'+' * (power > 0)}{amount(power)}"


def _pieces(squares: int) -> str:
    return "1 piece" if squares.bit_count() == 1 else f"{squares.bit_count()} pieces"


def is_rash(preview: Preview) -> bool:
    return preview.winner == 1 - preview.player or preview.backfires or preview.exposes


def tag(preview: Preview) -> str:
    """The few words that go beside a previewed move."""
    if preview.winner is not None:
        return "wins!" if preview.winner == preview.player else "loses!"
    if preview.backfires:
        return "blows up!"
    power = preview.power[preview.player]
    return f"{change(power)} power" if power else ""


def forecast(state: GridState, preview: Preview) -> str:
    """What a move would do, the gravest first, as far as there is room."""
    player, owned = preview.player, state.field.layout.owned
    other = SIDES[1 - player]
    if preview.winner is not None:
        return (
            f"This destroys {other}’s flag, and wins!"
            if preview.winner == player
            else "Careful: this destroys your own flag."
        )
    told = []
    if preview.exposes:
        told.append(f"Careful: {other} could then destroy your flag.")
    if preview.backfires:
        told.append("A bomb beside it destroys it at once.")
    for verb, squares in (
        ("Destroys", preview.lost),
        ("Disables", preview.disabled),
        ("Frees", preview.freed),
    ):
        parts = [
            f"{_pieces(squares & owned[side])} of {whose}"
            for side, whose in ((1 - player, f"{other}’s"), (player, "yours"))
            if squares & owned[side] and (verb, preview.kind) != ("Destroys", "sacrifice")
        ]
        told += [f"{verb} {' and '.join(parts)}."] * bool(parts)
    if preview.disabled & preview.square:
        told.append("It would be disabled in that beam.")
    if preview.threatens:
        told.append(f"Threatens {other}’s flag.")
    if preview.debts[1 - player]:
        told.append(f"{other} would owe {amount(preview.debts[1 - player])} power.")
    elif preview.power[1 - player]:
        told.append(f"{other}’s spare power: {change(preview.power[1 - player])}.")
    if reach := sum(preview.rays).bit_count():
        told.append(f"Reaches {reach} square{'s' * (reach > 1)}.")
    spare = state.field.spare(player) + preview.power[player]
    told.append(
        f"You would owe {amount(-spare)} power." if spare < 0 else f"Leaves {amount(spare)} power to spare."
    )
    while len(" ".join(told)) > 125:
        told.pop()
    return " ".join(told)


def briefing(state: GridState, kind: str) -> str:
    """What the person to move should do, with that kind of move chosen."""
    field, player = state.field, state.player
    if state.in_debt:
        owed = amount(-field.spare(player))
        return f"You owe {owed} power. Sacrifice pieces until it is paid: each shows what it frees."
    if strikes(field, player):
        return f"{SIDES[1 - player]}’s flag is within your reach. Finish it with a bomb or a fire!"
    if strikes(field, 1 - player):
        return (
            f"Danger! {SIDES[1 - player]} can destroy your flag next turn, from a square with a warning sign."
        )
    if is_spent(field, player):
        return "You have nothing left but your flag, and there is no passing. Sacrifice it."
    if not state.targets(kind):
        return f"{news(state)} {_nowhere(state, kind)}"
    if not field.made[player] and kind == "plant":
        return "Everything needs power. Build a plant on a marked plug."
    if kind == "plant" and not field.used[player]:
        return "Grow more power, or choose a single to reach towards the other flag."
    return f"{news(state)} Choose a piece, then a marked square."


def _nowhere(state: GridState, kind: str) -> str:
    spare = state.field.spare(state.player)
    if kind in KINDS and KINDS[kind].cost > spare:
        return f"That costs {KINDS[kind].cost}, and you have {spare}. Build a plant, or sacrifice."
    if kind == "ignite":
        return "Your rays reach no rubble with a piece beside it."
    return f"Your rays reach no square for a {NAMES[kind].split()[0].lower()}. Choose another piece."


def news(state: GridState) -> str:
    """What the last move was."""
    if not (last_move := state.last_move):
        return ""
    who, where = SIDES[last_move.player], state.field.terrain.names[last_move.square]
    if last_move.kind == "sacrifice":
        return f"{who} gave up the piece on {where}."
    if last_move.kind == "ignite":
        return f"{who}’s fire on {where} burnt {_pieces(last_move.lost)}."
    if last_move.lost:
        victims = "it" if last_move.lost == last_move.square else _pieces(last_move.lost)
        return f"{who} built on {where}, and a bomb destroyed {victims}."
    return f"{who} built a {NAMES[last_move.kind].split()[0].lower()} on {where}."
