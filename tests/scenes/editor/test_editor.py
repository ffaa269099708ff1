"""The editor, through real events."""

import pygame
import pytest

from game.editor.draft import Draft
from game.registry import GAMES
from game.storage.levels import load_level, shelf
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.tour import check_layout

SOCCER, GRID, _ = GAMES.values()


def editing(arcade, game, start="new", **arguments):
    sitting = arcade(instant=True, **arguments)
    sitting.choose("Editor", game.title, start)
    return sitting


def draw(sitting, *spots):
    for spot in spots:
        sitting.click(sitting.scene.canvas.axes.at(spot))


def test_a_pitch_is_drawn_tried_saved_and_then_in_the_set_up(arcade):
    sitting = editing(arcade, SOCCER)
    editor = sitting.scene
    sitting.drag(editor.canvas.axes.at((1, 2)), editor.canvas.axes.at((4, 3)))
    sitting.click("Hole")
    draw(sitting, (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    assert "centre spot must be clear" in editor.status()[0]
    sitting.choose("Try it", "Save")
    assert sitting.scene is editor and "Mend this first" in editor.status()[0]
    sitting.choose("Undo", "Title")
    sitting.write("Mum’s <b>yard</b>")
    sitting.click("Try it")
    assert sitting.scene.match.level == editor.draft.level and sitting.scene.match.seats[1].kind == "normal"
    sitting.choose("Pause", "Resign", "Yes", "Rematch", "Pause", "Editor", "Save", "Back", "Back", "Back")
    sitting.choose("Play", "Paper Soccer", "More", "level mum-s-b-yard-b", "Start")
    level = sitting.scene.match.level
    assert (level.name, level.lines[0], len(level.lines), level.holes) == (
        "Mum’s <b>yard</b>",
        ((1, 2), (2, 3), (4, 3)),
        2,
        (),
    )
    assert list(Draft.stashed([])) == []


def test_a_map_is_made_titled_and_saved_by_pad_alone(arcade):
    sitting = arcade(instant=True)
    hand = Stick(sitting)

    def press(*buttons):
        for button in buttons:
            sitting.press(hand.pad, getattr(pygame, f"CONTROLLER_BUTTON_{button}"))

    for name in ("Editor", "Paper Grid", "new"):
        hand.choose(name)
    press(
        "DPAD_UP",
        "X",
        "DPAD_RIGHT",
        "DPAD_RIGHT",
        "X",
        "DPAD_UP",
        "RIGHTSHOULDER",
        "A",
        "DPAD_UP",
        "A",
        "B",
        "BACK",
    )
    hand.increase("Each plant")
    hand.choose("Title")
    press("Y", "A", "DPAD_RIGHT", "A", "X", "A", "B", "A", "START")
    hand.choose("Save")
    level = load_level(GRID, "qw-w")
    assert (level.name, level.doubling) == ("Qw w", False)
    assert level.map.split()[3:8] == [
        ".......o...",
        ".....###...",
        "...........",
        "...###.....",
        "...o.......",
    ]
    press("START")
    assert sitting.screen == "Match"


def test_a_drag_paints_every_square_and_is_one_undo(arcade):
    sitting = editing(arcade, GRID)
    at, draft = sitting.scene.canvas.axes.at, sitting.scene.draft
    sitting.drag(at((1, 2)), at((6, 2)))
    sitting.point(at((6, 4)))
    assert draft.level.map.count("#") == 12
    sitting.key(pygame.K_z, mod=pygame.KMOD_LCTRL)
    assert not draft.unsaved and not draft.can_undo
    sitting.click("Redo")
    assert draft.level.map.count("#") == 12


@pytest.mark.parametrize("kind", [Mouse, Keys])
def test_unsaved_work_is_asked_about_and_outlives_the_window(arcade, kind):
    first = editing(arcade, GRID, "level skirmish")
    draw(first, (4, 0))
    first.key(pygame.K_ESCAPE)
    kind(first).choose("Keep editing")
    first.post(pygame.QUIT)
    first.frames()
    assert not first.app.manager.running
    second = editing(arcade, GRID, "draft 0")
    assert second.scene.draft.level == first.scene.draft.level and "no flag" in second.scene.status()[0]
    second.choose("Back", "Throw it away")
    assert second.screen == "Workbench" and list(Draft.stashed([])) == []


def test_the_window_asks_before_it_closes_on_work_that_cannot_be_stashed(arcade, home):
    home.write_text("")
    sitting = editing(arcade, GRID)
    draw(sitting, (2, 2))
    sitting.click("Save")
    assert "cannot be saved" in sitting.scene.status()[0]
    sitting.click("Try it")
    sitting.post(pygame.QUIT)
    sitting.frames()
    assert sitting.app.manager.running and "not saved" in sitting.scene.words


def test_another_level_is_replaced_only_when_asked(arcade):
    sitting = editing(arcade, SOCCER)
    sitting.choose("Save", "Back", "new", "Width more", "Save", "Keep editing", "Save", "Keep both", "Back")
    sitting.choose("level my-pitch", "Length more", "Save", "Back")
    sizes = {
        name: (level.width, level.height) for name, level in shelf(SOCCER).levels.items() if "my" in name
    }
    assert sizes == {"my-pitch": (10, 14), "my-pitch-2": (12, 12)}
    sitting.choose("new", "Width less", "Back", "Save and leave", "Replace it")
    assert sitting.screen == "Workbench" and load_level(SOCCER, "my-pitch").width == 8


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_tool_and_setting_fits_the_smallest_window(arcade, no_text_is_cut, game):
    sitting = editing(arcade, game, size=(960, 540))
    editor = sitting.scene
    for tool in game.workshop.tools:
        sitting.click(tool.name)
        draw(sitting, (2, 3), (3, 1), (1, 1), (1, 1))
    for option, _ in reversed(game.workshop.settings(editor.draft.level)):
        sitting.click(f"{option.label} more")
        check_layout(sitting)
    sitting.click("About")
    check_layout(sitting)
    sitting.write("A sentence\0 of some length. " * 9)
    assert sitting.scene is editor and 90 < len(editor.draft.level.about) <= 96


def test_a_line_of_text_is_edited_by_keyboard(arcade):
    sitting = editing(arcade, SOCCER)
    sitting.click("Title")
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_BACKSPACE, pygame.K_m, pygame.K_p):
        sitting.key(key)
    sitting.write("ń")
    assert sitting.scene.draft.level.name == "My pińch" and not sitting.stage.muted
