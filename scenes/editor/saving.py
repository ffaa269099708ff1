"""Saving a level and leaving the editor, with a question wherever something could be lost."""

from functools import partial
from pathlib import Path

from game.editor.draft import Draft
from game.storage.files import unused
from scenes.dialogs.choice import Choice, ChoiceScene, offer
from scenes.framework.scene import Leave, Open, Scene
from scenes.graphics import colours

_STAY = Choice("Keep editing", lambda: Leave.OVERLAYS, colours.GREEN_NOTE)


def save_from(editor: Scene, draft: Draft) -> None:
    """Raises BadInput."""
    if isinstance(request := _save(editor, draft, Leave.OVERLAYS), Open):
        editor.ask(request)


def ask_before_leaving(editor: Scene, draft: Draft) -> None:
    def discard() -> Leave:
        draft.discard()
        draft.keep(editor.context.writer)
        return Leave.BENEATH

    choices = [_STAY]
    if not draft.fault:
        choices.append(Choice("Save and leave", partial(_save, editor, draft, Leave.BENEATH)))
    if not editor.holds_work:
        choices.append(Choice("Leave it as a draft", lambda: Leave.BENEATH))
    choices.append(Choice("Throw it away", discard, colours.PINK_NOTE))
    offer(editor, "Leave the editor?", f"“{draft.level.name}” has changes that are not saved.", *choices)


def _save(editor: Scene, draft: Draft, then: Leave) -> Open | Leave:
    def write(path: Path) -> Leave:
        draft.save(path)
        draft.keep(editor.context.writer)
        editor.context.toast.show(f"Saved as {path.name}. It is on the set-up screen now.")
        return then

    path = draft.destination
    if not draft.would_overwrite:
        return write(path)
    choices = [
        _STAY,
        Choice("Keep both", lambda: write(unused(path))),
        Choice("Replace it", partial(write, path), colours.PINK_NOTE),
    ]
    return Open(
        ChoiceScene(editor.context, editor, "Replace a level?", f"{path.name} holds another level.", choices)
    )
