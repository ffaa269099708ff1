"""Positions drawn as text: a square is a map's character, or a piece's followed by a (Blue) or b (Red)."""

from game.paper_grid.field import Field, opening_layout
from game.paper_grid.rules import GridState
from game.paper_grid.terrain import Terrain, each

PIECE_CHARS = {
    "^": "north",
    ">": "east",
    "v": "south",
    "<": "west",
    "|": "double-ns",
    "=": "double-ew",
    "+": "quad",
    "I": "scrambler-ns",
    "H": "scrambler-ew",
    "*": "bomb",
    "P": "plant",
}


def position(diagram, player=0, doubling=True):
    """The diagram, under walled-off rows that hold 64 power for each side and any flag that it lacks.

    A line "poor" leaves the power out. Scramblers are built in reading order, so the last is the newest.
    """
    rows = [line.split() for line in diagram.strip().splitlines()]
    present = {square for row in rows for square in row}
    homes = [
        ["-" if flag in present else flag, "o", "#", *[f"P{flag.lower()}"] * (0 if "poor" in present else 6)]
        for flag in "AB"
    ]
    rows = [homes[0], ["#"], homes[1], ["#"] * 26, *(row for row in rows if row != ["poor"])]
    width = max(9, *map(len, rows[4:]))
    rows = [(row + ["-"] * width)[:width] for row in rows]
    terrain = Terrain("\n".join("".join("." if char[1:] else char for char in row) for row in rows))
    layout = opening_layout(terrain)
    for number, row in enumerate(rows, 1):
        for x, char in enumerate(row):
            if char[1:]:
                layout = layout.with_piece(
                    "ab".index(char[1]), PIECE_CHARS[char[0]], terrain.square(x, len(rows) - number)
                )
    return GridState(Field(terrain, layout, doubling), player, player)


def names(state, squares):
    """The squares' names, leaving out the walled-off rows."""
    terrain = state.field.terrain
    drawn = (square for square in each(squares) if terrain.position(square)[1] < terrain.height - 4)
    return " ".join(terrain.names[square] for square in drawn)


def influence(diagram, player=0):
    state = position(diagram)
    return names(state, state.field.influence[player])


def play(state, moves):
    for move in moves.split():
        state = state.play(move)
    return state


def random_game(state, random):
    """Each position with the next, with moves chosen kind first, and the flags kept as long as can be."""
    flags = {state.write("sacrifice", flag) for flag in state.field.terrain.flags}
    while not state.outcome:
        moves = [move for move in state.moves() if move not in flags] or state.moves()
        kinds = sorted({move.split("@")[0] for move in moves})
        kind = random.choices(
            kinds, [{"plant": 4, "sacrifice": 0.1, "ignite": 0.3}.get(one, 1) for one in kinds]
        )[0]
        move = random.choice([move for move in moves if move.startswith(kind + "@")])
        before, state = state, state.play(move)
        yield before, state
