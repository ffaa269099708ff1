"""The editor, through real events."""

import pygame
import pytest

from game.editor.draft import Draft
from game.registry import GAMES
from game.storage.levels import list_levels, load_level
from scenes.editor.level_select import LevelSelectScene
from scenes.framework.scene import Open
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.tour import check_layout

SOCCER, GRID, ANIMALS = GAMES.values()


def editing(arcade, game, start="new", **arguments):
    driver = arcade(instant=True, **arguments)
    driver.choose("Editor", game.title, start)
    return driver


def draw(driver, *spots):
    for spot in spots:
        driver.click(driver.scene.canvas.axes.at(spot))


def test_a_pitch_is_drawn_tried_saved_and_then_in_the_set_up(arcade):
    driver = editing(arcade, SOCCER)
    editor = driver.scene
    driver.drag(editor.canvas.axes.at((1, 2)), editor.canvas.axes.at((4, 3)))
    driver.click("Hole")
    draw(driver, (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    assert "centre spot must be clear" in editor.status()[0]
    driver.choose("Try it", "Save")
    assert driver.scene is editor and "Mend this first" in editor.status()[0]
    driver.choose("Undo", "Title")
    driver.write("Mum’s <b>yard</b>")
    driver.click("Try it")
    assert driver.scene.match.level == editor.draft.level and driver.scene.match.seats[1].kind == "normal"
    driver.choose("Pause", "Resign", "Yes", "Rematch", "Pause", "Editor", "Save", "Back", "Back", "Back")
    driver.choose("Play", "Paper Soccer", "More", "level mum-s-b-yard-b", "Start")
    level = driver.scene.match.level
    assert (level.name, level.lines[0], len(level.lines), level.holes) == (
        "Mum’s <b>yard</b>",
        ((1, 2), (2, 3), (4, 3)),
        2,
        (),
    )
    assert list(Draft.stashed([])) == []


def test_b_on_the_panel_returns_to_the_page_and_the_legend_follows(arcade):
    driver = editing(arcade, GRID)
    editor, pad = driver.scene, driver.plug()

    def press(button):
        driver.press(pad, getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
        return {key: str(words) for key, words in editor.legend["pad"] if key in ("A", "B")}

    editor.focus.key = "page"
    press("A")
    assert press("BACK") == {"A": "choose", "B": "back to the page"} and editor.focus.key == "save"
    assert press("B") == {"A": "draw", "B": "undo"} and editor.draft.can_undo
    press("B")
    assert not editor.draft.can_undo


def test_a_map_is_made_titled_and_saved_by_pad_alone(arcade):
    driver = arcade(instant=True)
    hand = Stick(driver)

    def press(*buttons):
        for button in buttons:
            driver.press(hand.pad, getattr(pygame, f"CONTROLLER_BUTTON_{button}"))

    for name in ("Editor", "Paper Grid", "new"):
        hand.choose(name)
    press("DPAD_UP", "X", "DPAD_RIGHT", "DPAD_RIGHT", "X")
    press("DPAD_UP", "RIGHTSHOULDER", "A", "DPAD_UP", "A", "B", "BACK")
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
    assert driver.screen == "Match"


def test_a_drag_paints_every_square_and_is_one_undo(arcade):
    driver = editing(arcade, GRID)
    at, draft = driver.scene.canvas.axes.at, driver.scene.draft
    driver.drag(at((1, 2)), at((6, 2)))
    driver.point(at((6, 4)))
    assert draft.level.map.count("#") == 12
    driver.key(pygame.K_z, mod=pygame.KMOD_LCTRL)
    assert not draft.unsaved and not draft.can_undo
    driver.click("Redo")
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
    assert second.screen == "LevelSelect" and list(Draft.stashed([])) == []


def test_the_window_asks_before_it_closes_on_work_that_cannot_be_stashed(arcade, home):
    home.write_text("", "utf-8")
    driver = editing(arcade, GRID)
    draw(driver, (2, 2))
    driver.click("Save")
    assert "cannot be saved" in driver.scene.status()[0]
    driver.click("Try it")
    driver.post(pygame.QUIT)
    driver.frames()
    assert driver.app.manager.running and "not saved" in driver.scene.words


def test_another_level_is_replaced_only_when_asked(arcade):
    driver = editing(arcade, SOCCER)
    driver.choose("Save", "Back", "new", "Width more", "Save", "Keep editing", "Save", "Keep both", "Back")
    driver.choose("level my-pitch", "Length more", "Save", "Back")
    sizes = {
        name: (level.width, level.height)
        for name, level in list_levels(SOCCER).levels.items()
        if "my" in name
    }
    assert sizes == {"my-pitch": (10, 14), "my-pitch-2": (12, 12)}
    driver.choose("new", "Width less", "Back", "Save and leave", "Replace it")
    assert driver.screen == "LevelSelect" and load_level(SOCCER, "my-pitch").width == 8


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_tool_and_setting_fits_the_smallest_window(arcade, no_text_is_cut, game):
    driver = editing(arcade, game, size=(960, 540))
    editor = driver.scene
    for tool in game.editor_tools.tools:
        driver.click(f"tool {tool.key}")
        draw(driver, (2, 3), (3, 1), (1, 1), (1, 1))
    for option, _ in reversed(game.editor_tools.settings(editor.draft.level)):
        driver.click(f"{option.name} more")
        check_layout(driver)
    driver.click("About")
    check_layout(driver)
    driver.write("A sentence\0 of some length. " * 9)
    assert driver.scene is editor and 90 < len(editor.draft.level.about) <= 96


def test_a_game_may_have_a_single_tool_and_no_settings(arcade, monkeypatch):
    kind = type(GRID.editor_tools)
    monkeypatch.setattr(kind, "tools", kind.tools[:1])
    monkeypatch.setattr(kind, "mirrors", False)
    monkeypatch.setattr(kind, "settings", lambda self, level: [])
    driver = editing(arcade, GRID)
    driver.key(pygame.K_TAB)
    draw(driver, (2, 2))
    check_layout(driver)
    driver.click("Save")
    assert load_level(GRID, "my-map").map.count("#") == 1


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_text_escapes_translation(arcade, pseudo_language, home, game):
    (home / "drafts").mkdir(parents=True)
    (home / "drafts" / "1.json").write_text("{}", "utf-8")
    driver = arcade(instant=True)
    pseudo_language.drawn.clear()
    driver.scene.ask(Open(LevelSelectScene(driver.context, game)))
    driver.frames(2)
    driver.choose("new", "Save", "Back", "new", "Save", "Keep both", "Title", "Cancel", "About", "Cancel")
    for tool in game.editor_tools.tools:
        driver.click(f"tool {tool.key}")
        draw(driver, (0, 0), (1, 1), (0, 0), (5, 0), (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
        driver.click("Save" if driver.scene.draft.fault else "Undo")
    for option, _ in reversed(game.editor_tools.settings(driver.scene.draft.level)):
        driver.click(f"{option.name} less")
    driver.key(pygame.K_F1)
    driver.press(driver.plug(), pygame.CONTROLLER_BUTTON_BACK)
    driver.choose("Back", "Leave it as a draft", f"level {game.default_level}")
    assert driver.screen == "Editor"
    key_names = r"\b(Enter|Esc|Tab|Ctrl|Start|Select|LB|RB)\b"
    option_keys = r"^(Corners|Goal) (?=муст)"  # a number out of range is refused under its key in the file
    assert pseudo_language.escaped(key_names, option_keys, r"\.(toml|json)") == []


def test_a_line_of_text_is_edited_by_keyboard(arcade):
    driver = editing(arcade, SOCCER)
    driver.click("Title")
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_BACKSPACE, pygame.K_m, pygame.K_p):
        driver.key(key)
    driver.write("ń")
    assert driver.scene.draft.level.name == "My pińch" and not driver.context.muted


def test_a_formation_is_placed_saved_and_offered_at_the_line_up(arcade):
    driver = arcade(instant=True, opened=ANIMALS.formation_tools.blank)
    editor, at = driver.scene, driver.scene.canvas.axes.at
    draw(driver, (2, 2), (3, 3), (3, 3), (3, 3), (7, 15))
    assert "kick-off squares" in editor.status()[0]
    driver.drag(at((2, 2)), at((4, 4)))
    assert editor.draft.level.kick_off == ("e5",)
    driver.choose("Save", "Try it")
    assert driver.scene.match.moves[:2] == ["ball:i16", "place:e5"]
    driver.click("Undo")
    assert "own my-formation.toml" in driver.scene.board.chooser.buttons
