"""Saving a level and leaving the editor, with a question wherever something could be lost."""

from functools import partial
from pathlib import Path

from game.core.i18n import lazy, tr
from game.editor.draft import Draft
from game.storage.files import unused
from scenes.dialogs.choice import Choice, ChoiceScene, offer
from scenes.framework.scene import Leave, Open, Scene
from scenes.graphics import colours

_STAY = Choice(lazy("Keep editing"), lambda: Leave.OVERLAYS, colours.GREEN_NOTE)


def save_from(editor: Scene, draft: Draft) -> None:
    """Raises BadInput."""
    if isinstance(request := _save(editor, draft, Leave.OVERLAYS), Open):
        editor.ask(request)


def ask_before_leaving(editor: Scene, draft: Draft) -> None:
    def discard() -> Leave:
        draft.discard()
        draft.update_stash(editor.context.writer)
        return Leave.BENEATH

    choices = [_STAY]
    if not draft.fault:
        choices.append(Choice(tr("Save and leave"), partial(_save, editor, draft, Leave.BENEATH)))
    choices.append(Choice(tr("Leave it as a draft"), lambda: Leave.BENEATH))
    choices.append(Choice(tr("Throw it away"), discard, colours.PINK_NOTE))
    message = tr("“{level}” has changes that are not saved.", level=draft.level.name)
    offer(editor, tr("Leave the editor?"), message, *choices)


def _save(editor: Scene, draft: Draft, then: Leave) -> Open | Leave:
    def write(path: Path) -> Leave:
        draft.save(path)
        draft.update_stash(editor.context.writer)
        editor.context.toast.show(draft.editor_tools.saved_note.fill(file=path.name))
        return then

    path = draft.destination
    if not draft.would_overwrite:
        return write(path)
    choices = [
        _STAY,
        Choice(tr("Keep both"), lambda: write(unused(path))),
        Choice(tr("Replace it"), partial(write, path), colours.PINK_NOTE),
    ]
    heading, message = tr("Replace a level?"), lazy("{file} holds another level.")
    if draft.game.is_formation(draft.level):
        heading, message = tr("Replace a formation?"), lazy("{file} holds another formation.")
    return Open(ChoiceScene(editor.context, editor, heading, message.fill(file=path.name), choices))
