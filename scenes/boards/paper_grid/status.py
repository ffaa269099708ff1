"""Which words the board shows: the line over the map, and the sentence in the panel."""

from game.core.i18n import tr
from game.core.state import SIDES, Outcome
from game.paper_grid.pieces import MOVE_KINDS
from scenes.boards.paper_grid import messages
from scenes.boards.paper_grid.controls import Controls


def line(controls: Controls, declared: Outcome | None) -> tuple[int, str, str]:
    """Whose turn it is and the chosen piece; or what the piece pointed at is."""
    state, field, square = controls.state, controls.state.field, controls.selection.square
    if controls.hovered in MOVE_KINDS and controls.hovered != controls.kind:
        lead = tr("{piece}:", piece=messages.NAMES[controls.hovered])
        return controls.selection.player, lead, messages.explanation(controls.hovered)
    if controls.touched and not controls.preview and (kind := field.kind_at(square)):
        owner, disabled = field.owner(square), square & field.disabled
        lead = tr("{side}’s {piece}:", side=SIDES[owner], piece=messages.NAMES[kind])
        return owner, lead, tr("It is disabled by a beam.") if disabled else messages.explanation(kind)
    if outcome := declared or state.outcome:
        return outcome.winner or 0, "", str(outcome.text)
    if not controls.interactive:
        return state.player, tr("{side}’s turn.", side=SIDES[state.player]), ""
    lead = tr("{side}’s turn. {piece}:", side=SIDES[state.player], piece=messages.NAMES[controls.kind])
    return state.player, lead, messages.explanation(controls.kind)


def sentence(controls: Controls) -> str:
    state = controls.state
    if not controls.interactive:
        return messages.last_move_text(state)
    if controls.preview:
        words = messages.preview_text(state, controls.preview)
        hinted = controls.hint == (controls.kind, controls.selection.square)
        return tr("Hint: {advice}", advice=words) if hinted else words
    if controls.refusal and not _is_urgent(controls):
        return controls.refusal
    return messages.instruction(state, controls.kind)


def is_alarming(controls: Controls) -> bool:
    if controls.preview:
        return controls.preview.is_dangerous
    return not controls.refusal and _is_urgent(controls)


def _is_urgent(controls: Controls) -> bool:
    return controls.state.in_debt or bool(controls.state.threats())
