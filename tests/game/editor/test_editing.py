"""The editor's tools, drafts and files, without the window."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.core.editor_tools import MIRROR
from game.core.errors import BadInput
from game.editor.draft import Draft
from game.paper_soccer.editor_tools import GOAL, HOLE, LINE, RUBBER
from game.registry import GAMES
from game.storage.background_writer import BackgroundWriter
from game.storage.level_toml import parse_level, write_level
from game.storage.levels import level_from, list_levels, load_level, own_folder

SOCCER, GRID, ANIMALS = GAMES.values()
TOOLS = {tool.name.english: tool for game in GAMES.values() for tool in game.editor_tools.tools}


def stash(draft):
    draft.update_stash(writer := BackgroundWriter())
    writer.close()


def written_and_read(game, level):
    again = level_from(game, parse_level(write_level(level)))
    assert write_level(again) == write_level(level) and again.start().moves() == level.start().moves()
    return again


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_level_is_written_as_it_reads(game):
    for name, level in list_levels(game).levels.items():
        again = written_and_read(game, level)
        # This one level is a recipe (a size and a seed), and its file holds the map that comes of it.
        assert again == level.expanded() or (game, name) == (GRID, "generate")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_blank_level_is_written_as_it_reads(game):
    table = written_and_read(game, blank := game.editor_tools.blank).table()
    for key, value in blank.table().items():
        assert table[key] in (value, f"{value}\n")  # in a file, a map's last row ends with a line break


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_edits_can_be_stashed_and_whatever_has_no_fault_saves_and_plays(game):
    editor_tools, random, playable = game.editor_tools, Random(3), 0
    draft = Draft(editor_tools.blank)
    for _ in range(150):
        east, north = editor_tools.bounds(draft.level)
        tool, spots = random.choice(editor_tools.tools), [(random.choice(east), random.choice(north))]
        for _ in range(0 if tool.shape == "spot" else 2):
            spots += editor_tools.route(spots[-1], (random.choice(east), random.choice(north)))
        spots += editor_tools.route(spots[-1], spots[0]) if tool.shape == "loop" else []
        option, value = random.choice(editor_tools.settings(draft.level))
        with suppress(BadInput):
            if random.random() < 0.5:
                value = option.step(value, random.choice((-1, 1)))
                draft.change(editor_tools.with_setting(draft.level, option.name, value))
            else:
                draft.change(editor_tools.apply(draft.level, tool, spots, random.choice(MIRROR.values)))
        stash(draft)
        assert [one.level for one in Draft.stashed([])] == [draft.level] * draft.unsaved
        if draft.fault:
            draft.undo()
        else:
            draft.save(draft.destination)
            assert load_level(game, draft.destination).start().moves()
            playable += 1
    assert playable > 50


def test_lines_and_holes_are_mirrored_once_and_rubbed_out_together():
    apply, level = SOCCER.editor_tools.apply, SOCCER.editor_tools.blank
    level = apply(level, LINE, [(1, 1), (2, 2), (3, 3), (3, 4)], "turn")
    level = apply(level, LINE, [(-1, 5), (1, 5)], "sides")
    level = apply(level, HOLE, [(0, 2), (1, 3), (0, 4), (-1, 3), (0, 2)], "four")
    assert level.lines == (((1, 1), (3, 3), (3, 4)), ((-1, -1), (-3, -3), (-3, -4)), ((-1, 5), (1, 5)))
    assert level.holes == (((0, 2), (1, 3), (0, 4), (-1, 3)), ((0, -2), (-1, -3), (0, -4), (1, -3)))
    level = apply(apply(level, RUBBER, [(2, 2)], "turn"), RUBBER, [(0, 3)], "off")
    assert (len(level.lines), level.holes[0][0], len(level.holes)) == (1, (0, -2), 1)
    with pytest.raises(BadInput, match="enclose some ground"):
        apply(level, HOLE, [(1, 1), (3, 3), (1, 1)], "off")


@pytest.mark.parametrize(("mirror", "south"), [("turn", -4), ("ends", 4), ("off", 0)])
def test_a_goal_stays_on_its_end_line(mirror, south):
    level = SOCCER.editor_tools.apply(SOCCER.editor_tools.blank, GOAL, [(5, 4)], mirror)
    assert (level.north_goal, level.south_goal) == (4, south)


def test_a_flag_takes_the_other_with_it_and_its_fault_has_a_place():
    editor_tools = GRID.editor_tools
    level = editor_tools.apply(editor_tools.blank, TOOLS["Blue flag"], [(2, 3)], "turn")
    rows = level.map.split()
    assert (rows[7][2], rows[3][8], level.map.count("A"), level.map.count("B")) == ("A", "B", 1, 1)
    assert editor_tools.fault(level).spot == (2, 3)
    assert editor_tools.fault(editor_tools.apply(level, TOOLS["Plug"], [(6, 3)], "turn")) is None
    covered = editor_tools.apply(level, TOOLS["Block"], [(2, 3)], "off")
    assert "Blue has no flag" in editor_tools.fault(covered).text


def test_a_map_keeps_its_flags_and_corners_as_it_is_resized():
    level = GRID.editor_tools.blank
    for name, size in (("width", 26), ("height", 3), ("width", 3)):
        level = GRID.editor_tools.with_setting(level, name, size)
    assert level.map == "oBo\n...\noAo"


def test_one_post_places_all_four():
    level = ANIMALS.editor_tools.apply(ANIMALS.editor_tools.blank, TOOLS["Goal post"], [(4, 29)], "off")
    assert (level.goal, level.posts) == (6, 2)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../etc/passwd", "etc-passwd"),
        ("C:\\Łąka <b>2</b>", "c-łąka-b-2-b"),
        ('"""\nwidth = 2 \\', "width-2"),
        ("NUL", "nul-1"),
        ("...", "untitled"),
        ("界" * 120, "界" * 50),
    ],
)
def test_a_title_is_only_text(home, title, name):
    draft = Draft(replace(SOCCER.editor_tools.blank, name=title))
    draft.save(draft.destination)
    assert [path for path in home.rglob("*") if path.is_file()] == [own_folder(SOCCER) / f"{name}.toml"]
    level = list_levels(SOCCER).levels[name]
    assert (level.name, level.width) == (title.replace("\n", " "), 10)


def test_only_a_draft_s_own_unchanged_file_is_overwritten_unasked():
    draft = Draft(SOCCER.editor_tools.blank)
    other = Draft(replace(draft.level, name="my PITCH!", width=4))
    assert not draft.would_overwrite
    draft.save(draft.destination)
    assert not draft.would_overwrite and other.would_overwrite
    other.save(other.destination)
    assert draft.would_overwrite


def test_a_draft_of_version_1_opens_and_a_damaged_one_is_reported(home):
    (home / "drafts").mkdir(parents=True)
    sample = Path(__file__).with_name("draft-1.json")
    (home / "drafts" / "a.json").write_bytes(sample.read_bytes())
    (home / "drafts" / "b.json").write_text(sample.read_text("utf-8").replace("#", "?"), "utf-8")
    (draft,) = Draft.stashed(problems := [])
    assert draft.level.name == "Half done" and draft.unsaved
    assert draft.fault.text == "Red has no flag. Put it on the map."
    assert len(problems) == 1 and problems[0].startswith("b.json: map row 1")
