"""Text is read and written in a named encoding, since the default on Windows is not UTF-8.

Ruff's rule for this sees a `Path` only where it is made, and so misses nearly every case.
"""

import ast
import re

import pytest

from game.storage.files import INSTALL_DIR

FOLDERS = ("assets", "benchmarks", "bundling", "game", "scenes", "tests")
PLACE_OF_ENCODING = {"read_text": 0, "write_text": 1}
SUSPECT = re.compile(r"\.(read|write)_text\(|text=True|(?<![.\w])(?<!def )open\(|\.open\([\")]")


def opens_text(call):
    """Scenes have a method `open` too, whose argument is never a mode."""
    modes = call.args[1:2] if isinstance(call.func, ast.Name) else call.args[:1]
    if not modes:
        return isinstance(call.func, ast.Name)
    return bool(re.fullmatch(r"'[rwax]t?\+?'", ast.unparse(modes[0])))


def lacks_encoding(call):
    keywords = {one.arg: ast.unparse(one.value) for one in call.keywords}
    if "encoding" in keywords:
        return False
    method = getattr(call.func, "attr", None)
    if method in PLACE_OF_ENCODING:
        return len(call.args) <= PLACE_OF_ENCODING[method]
    if (method or getattr(call.func, "id", None)) == "open":
        return opens_text(call)
    return keywords.get("text") == "True"


def unencoded(source):
    nodes = ast.walk(ast.parse(source)) if SUSPECT.search(source) else ()
    return [node for node in nodes if isinstance(node, ast.Call) and lacks_encoding(node)]


@pytest.mark.parametrize(
    ("bad", "good"),
    [
        ("(home / name).read_text()", "(home / name).read_text('utf-8')"),
        ("path.write_text(words)", "path.write_text(words, 'utf-8')"),
        ("open(name)", "open(name, 'rb')"),
        ('path.open("a")', 'path.open("a", encoding="utf-8")'),
        ("run(words, text=True)", "run(words, encoding='utf-8')"),
    ],
)
def test_each_way_to_leave_it_out_is_found(bad, good):
    assert unencoded(bad) and not unencoded(good)


def test_no_file_relies_on_the_default_encoding():
    paths = [path for folder in FOLDERS for path in (INSTALL_DIR / folder).rglob("*.py")]
    found = [
        f"{path.relative_to(INSTALL_DIR)}:{call.lineno}"
        for path in paths
        if path.parent != INSTALL_DIR / "tests" / "release"  # these never change, and write only ASCII
        for call in unencoded(path.read_text("utf-8"))
    ]
    assert not found
