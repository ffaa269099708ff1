"""Which words the board shows: the line over the map, and the sentence in the panel."""

from game.core.i18n import tr
from game.core.state import SIDES, Outcome
from game.paper_grid.pieces import MOVE_KINDS
from game.paper_grid.preview import preview
from scenes.boards.paper_grid import messages
from scenes.boards.paper_grid.input.controls import Controls
from scenes.boards.paper_grid.input.toolbar import RING


def line(controls: Controls, declared: Outcome | None, hurried: bool) -> tuple[int, str, str]:
    """Whose turn it is and the chosen piece; or what the piece or rubble pointed at is."""
    state, field, square = controls.state, controls.state.field, controls.selection.square
    if controls.hovered == RING:
        return (
            controls.selection.player,
            tr("Ring:"),
            tr("Choose the square first, and then what to do there."),
        )
    pointed = controls.kind if controls.ring else controls.hovered
    if pointed in MOVE_KINDS and pointed != controls.held:
        lead = tr("{piece}:", piece=messages.NAMES[pointed])
        return controls.selection.player, lead, messages.explanation(pointed)
    if controls.touched and square & field.layout.rubble:
        return controls.selection.player, tr("Rubble:"), messages.rubble_text(field, square)
    if controls.touched and not controls.preview and (kind := field.kind_at(square)):
        owner, disabled = field.owner(square), square & field.disabled
        lead = tr("{side}’s {piece}:", side=SIDES[owner], piece=messages.NAMES[kind])
        if controls.interactive and state.in_debt and owner == state.player and kind != "flag":
            return owner, lead, messages.freed_text(preview(state, "sacrifice", square))
        return owner, lead, tr("It is disabled by a beam.") if disabled else messages.explanation(kind)
    if outcome := declared or state.outcome:
        return outcome.winner or 0, "", str(outcome.text)
    if hurried:
        return 0, "", tr("Playing it out.")
    if not controls.interactive:
        return state.player, tr("{side}’s turn.", side=SIDES[state.player]), ""
    if not controls.held:
        return state.player, tr("{side}’s turn.", side=SIDES[state.player]), _invitation(controls)
    lead = tr("{side}’s turn. {piece}:", side=SIDES[state.player], piece=messages.NAMES[controls.held])
    return state.player, lead, messages.explanation(controls.held)


def _invitation(controls: Controls) -> str:
    if controls.ring:
        return tr("Choose a piece from the ring.")
    return tr("Choose a marked square.") if controls.marked else tr("Choose a piece of yours to sacrifice.")


def _how_to_choose(controls: Controls) -> str:
    """For a ring in which nothing is aimed at."""
    if controls.device == "mouse":
        return tr("Click a piece in the ring. Next time, you can drag to it from the square.")
    return tr("Aim at a piece, and press again. Or hold the button, aim, and let go.")


def _how_to_sacrifice(controls: Controls) -> str:
    if controls.device == "mouse":
        return tr("Click the cross to sacrifice this piece.")
    return tr("Aim down, then press again to sacrifice this piece.")


def sentence(controls: Controls) -> str:
    state = controls.state
    if not controls.interactive:
        return messages.last_move_text(state)
    if (
        controls.hint
        and controls.advice.reason
        and not (controls.ring or controls.preview or controls.refusal)
    ):
        return _hint(controls, "")
    urgent = _is_urgent(controls) and not (controls.preview or (controls.ring and controls.refusal))
    return ("" if urgent else feedback(controls)) or messages.instruction(state, controls.held)


def feedback(controls: Controls) -> str:
    """What comes of the move that is being chosen, or else how to choose one from an open ring."""
    if controls.preview:
        words = messages.preview_text(controls.state, controls.preview)
        if controls.ring and not controls.ring.aimed and controls.kind == "sacrifice":
            words = f"{_how_to_sacrifice(controls)} {words}"
        return (
            _hint(controls, words) if controls.hint == (controls.kind, controls.selection.square) else words
        )
    return controls.refusal or (_how_to_choose(controls) if controls.ring else "")


def _hint(controls: Controls, effects: str) -> str:
    """The reason for the hint, or until that is known, what the move does."""
    if not (reason := controls.advice.reason):
        return tr("Hint: {advice}", advice=effects)
    if controls.advice.pays_first:
        return tr("Hint: pay the debt with this piece. Another move follows.")
    return tr("Hint: {advice}", advice=reason.text)


def is_alarming(controls: Controls) -> bool:
    if controls.preview:
        return controls.preview.is_dangerous
    return not controls.refusal and _is_urgent(controls)


def _is_urgent(controls: Controls) -> bool:
    return controls.state.in_debt or bool(controls.state.threats())
