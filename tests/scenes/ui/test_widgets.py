"""How pygame_gui is used."""

import ast

import pygame_gui

from game.storage.files import INSTALL_DIR


def test_no_private_name_of_pygame_gui_is_used_or_overridden(arcade):
    driver = arcade(instant=True)
    ui, area = driver.context.ui.manager, (0, 0, 99, 20)
    elements = pygame_gui.elements
    theirs = (
        pygame_gui.UIManager((99, 20)),
        elements.UIButton(area, "", ui),
        elements.UITextEntryLine(area, ui),
    )
    private = {
        name for one in (*theirs, elements.UIHorizontalSlider(area, 0, (0, 1), ui)) for name in dir(one)
    }
    private = {name for name in private if name.startswith("_") and not name.endswith("__")}
    for file in (INSTALL_DIR / "scenes" / "ui").glob("*.py"):
        nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        assert not private & {getattr(node, "attr", None) or getattr(node, "name", None) for node in nodes}
