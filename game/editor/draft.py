"""A level that is being edited: its history, its file, and its stash, an autosaved copy."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

import msgspec
from msgspec.structs import replace

from ..core.editor_tools import Problem
from ..core.errors import BadInput, errors_in
from ..core.i18n import lazy, tr
from ..core.level import Level
from ..registry import find_game
from ..storage import files, json_files
from ..storage.background_writer import BackgroundWriter
from ..storage.formations import is_formation
from ..storage.level_toml import SIZE_LIMIT, write_level
from ..storage.levels import saved_in

VERSION = 1
_NOT_SAVED = lazy("The draft cannot be saved ({reason}).")


class _Stash(msgspec.Struct, kw_only=True):
    version: int = VERSION
    game: str
    level: dict[str, object]


def _drafts_folder() -> Path:
    return files.home() / "drafts"


class Draft:
    """`file` is the user's own level file that `level` was read from, if any."""

    def __init__(self, level: Level, file: Path | None = None) -> None:
        self.game = find_game(level.game)
        self.editor_tools = self.game.tools_for(level)
        self._history, self._undone = [level], list[Level]()
        self._saved: Level | None = level
        self._file, self._on_disk, self._title = file, _bytes_of(file), level.name
        self.stash = _drafts_folder() / files.stamped_name()

    @classmethod
    def new(cls, blank: Level) -> Self:
        return cls(replace(blank, name=blank.title))

    @classmethod
    def based_on(cls, level: Level) -> Self:
        """A copy of a shipped level, with its text in the player's language."""
        name, order = tr("My {level}", level=level.title), Level(game="", name="").order
        return cls(replace(level.expanded(), name=name, about=level.description, order=order))

    @classmethod
    def received(cls, level: Level) -> Self:
        """What a file from elsewhere holds, which Save makes the user's own."""
        draft = cls(level)
        draft._saved = None
        return draft

    @classmethod
    def stashed(cls, problems: list[str]) -> Iterator[Self]:
        """The drafts never saved, the newest first. Any that cannot be read add to `problems`."""
        for name, folder in files.newest_first(_drafts_folder()):
            try:
                with errors_in(name):
                    stash = json_files.decode(files.read_bytes(folder / name, files.MB), _Stash, VERSION)
                    game = find_game(stash.game)
                    tools = game.formation_tools if is_formation(stash.level) else None
                    read = tools.blank.from_table if tools else game.read_level
                    level = read(stash.level | {"game": game.key})
                    game.tools_for(level).bounds(level)
            except BadInput as error:
                problems.append(str(error))
            else:
                draft = cls(level)
                draft.stash, draft._saved = folder / name, None
                yield draft

    def resumed(self) -> Self:
        """This draft, with its stash renamed so that another copy of the game cannot write over it."""
        old, self.stash = self.stash, _drafts_folder() / files.stamped_name()
        with suppress(OSError):
            files.move(old, self.stash)
        return self

    @property
    def level(self) -> Level:
        return self._history[-1]

    @property
    def unsaved(self) -> bool:
        return self.level != self._saved

    @property
    def is_blank(self) -> bool:
        return replace(self.level, name="") == replace(self.editor_tools.blank, name="")

    @property
    def fault(self) -> Problem | None:
        return self.editor_tools.fault(self.level)

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def change(self, level: Level, joined: bool = False) -> bool:
        """Change to `level`, to be undone with the change before if `joined`. False if it is no change."""
        if level == self.level:
            return False
        self._history[len(self._history) - (joined and self.can_undo) :] = [level]
        self._undone.clear()
        return True

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self._history.pop())

    def redo(self) -> None:
        if self.can_redo:
            self._history.append(self._undone.pop())

    def discard(self) -> None:
        self._saved = self.level

    def update_stash(self, writer: BackgroundWriter) -> None:
        """Have unsaved work stashed, or the stash removed if there is none."""
        if self.unsaved:
            data = msgspec.json.encode(_Stash(game=self.game.key, level=self.level.table()))
            writer.submit(_NOT_SAVED, self.stash, partial(files.write_atomic, self.stash, data))
        else:
            writer.submit(_NOT_SAVED, self.stash, self._remove_stash)

    def _remove_stash(self) -> None:
        """Not before the level that was saved is sure to outlive a power cut."""
        if self._file:
            files.flush(self._file)
        if self.stash.exists():
            self.stash.unlink(missing_ok=True)

    @property
    def destination(self) -> Path:
        """Its own file while the title stays, and otherwise one named after the title."""
        if self._file and self.level.name == self._title:
            return self._file
        return saved_in(self.editor_tools) / f"{files.file_stem(self.level.name)}.toml"

    @property
    def would_overwrite(self) -> bool:
        """Whether the destination holds another level, or has been changed from outside."""
        there = _bytes_of(self.destination)
        return there is not None and (self.destination, there) != (self._file, self._on_disk)

    def save(self, path: Path) -> None:
        """Raises BadInput."""
        data = write_level(self.level.playable()).encode()
        files.check_size(len(data), SIZE_LIMIT)
        files.save_file(path, data)
        self._saved, self._file, self._on_disk, self._title = self.level, path, data, self.level.name


def _bytes_of(path: Path | None) -> bytes | None:
    """None if there is no such file, and empty if it cannot be read."""
    try:
        return files.read_bytes(path, SIZE_LIMIT) if path and path.exists() else None
    except (BadInput, OSError):
        return b""
