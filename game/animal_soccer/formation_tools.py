"""Editing a formation. Each tool is one of its two line-ups."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..core.editor_tools import Bounds, Coord, EditorTools, Problem, Tool, TryOut
from ..core.errors import BadInput, sentence
from ..core.i18n import lazy, tr
from .field import COLUMNS, NAMES, ROWS, square_at
from .formations import FORMATION_NAMES, FORMATIONS, Formation, line_up
from .notation import parse
from .own_formation import WHOLE_FIELD, OwnFormation, after

_HELP = lazy("Choose a square to add an animal, or an animal to move or remove it.")
KICK_OFF = Tool("kick-off", lazy("Our kick-off"), _HELP, "piece")
DEFENCE = Tool("defence", lazy("Their kick-off"), _HELP, "piece")


class FormationTools(EditorTools[OwnFormation]):
    tools = (KICK_OFF, DEFENCE)
    blank = OwnFormation(game=WHOLE_FIELD.game, name="My formation")
    mirrors = False
    folder = "formations"
    start_heading = lazy("Start a formation from")
    saved_note = lazy("Saved as {file}. Every line-up offers it now.")

    def samples(self) -> list[OwnFormation]:
        return [self._copy_of(key) for key in FORMATIONS]

    def _copy_of(self, key: Formation) -> OwnFormation:
        ours = WHOLE_FIELD.start()
        theirs = replace(ours, attacker=1)
        kick_off, defence = (
            tuple(NAMES[parse(move).squares[0]] for move in moves)
            for moves in (line_up(ours, key)[1:], line_up(after(theirs, line_up(theirs)), key))
        )
        return replace(self.blank, name=str(FORMATION_NAMES[key]), kick_off=kick_off, defence=defence)

    def bounds(self, level: OwnFormation) -> Bounds:
        return range(COLUMNS), range(ROWS)

    def route(self, start: Coord, end: Coord) -> list[Coord]:
        return [end] * (end != start)

    def has_piece(self, level: OwnFormation, tool: Tool, spot: Coord) -> bool:
        return NAMES[square_at(*spot)] in level.squares(tool is DEFENCE)

    def apply(self, level: OwnFormation, tool: Tool, spots: Sequence[Coord], mirror: str) -> OwnFormation:
        defending = tool is DEFENCE
        names, (*held, end) = level.squares(defending), (NAMES[square_at(*spot)] for spot in spots)
        if held == [end]:
            return level.with_squares(defending, tuple(name for name in names if name != end))
        if not held and len(names) >= level.room(defending):
            raise BadInput(tr("the whole team is on the field: move an animal, or make the team larger"))
        in_the_way = (end,) * (end in names)
        if why := level.with_squares(defending, (*in_the_way, end)).refusal(defending):
            raise BadInput(why)
        moved = tuple(end if name in held else name for name in names)
        return level.with_squares(defending, moved if held else (*names, end))

    def tool_that_shows(self, before: OwnFormation, after: OwnFormation) -> Tool | None:
        if before.kick_off != after.kick_off:
            return KICK_OFF
        return DEFENCE if before.defence != after.defence else None

    def fault(self, level: OwnFormation) -> Problem | None:
        problem = level.problem()
        return problem and Problem(sentence(problem.text))

    def try_out(self, level: OwnFormation, tool: Tool) -> TryOut:
        """The match begins with the line-up in view. Blue kicks off, so the defenders are Red."""
        state = level.start()
        theirs = line_up(state) if tool is DEFENCE else []
        return TryOut(level.field_level(), tool is DEFENCE, [*theirs, *level.line_up(after(state, theirs))])
