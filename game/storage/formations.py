"""Finding and reading the user's formations."""

from collections.abc import Mapping
from pathlib import Path

from ..core.editor_tools import EditorTools
from ..core.errors import BadInput, errors_in
from ..core.i18n import tr
from ..core.level import L
from .files import legible, read_text
from .level_toml import SIZE_LIMIT, parse_level
from .levels import saved_in, toml_files


def is_formation(table: Mapping[str, object]) -> bool:
    return str(table.get("kind")).strip().lower() == "formation"


def list_formations(tools: EditorTools[L], problems: list[str]) -> dict[Path, L]:
    """In menu order. A broken file adds to `problems`, and hides no other."""
    found = {}
    for path in toml_files(saved_in(tools)):
        try:
            with errors_in(legible(path.name)):
                table = parse_level(read_text(path, SIZE_LIMIT))
                found[path] = formation_from(tools, table | {"name": table.get("name") or legible(path.stem)})
        except BadInput as error:
            problems.append(str(error))
    return dict(sorted(found.items(), key=lambda item: item[1].order))


def formation_from(tools: EditorTools[L], table: Mapping[str, object]) -> L:
    """The legal formation that a table describes. Raises BadInput."""
    if table.get("game") != tools.blank.game or not is_formation(table):
        raise BadInput(tr('it must say game = "{game}" and kind = "formation"', game=tools.blank.game))
    return tools.blank.from_table(table).playable()
