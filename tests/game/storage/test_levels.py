"""Level files and options, good and bad."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import new_game
from game.core.errors import BadInput
from game.paper_soccer.level import RULES, read_level
from game.registry import GAMES
from game.storage.level_toml import write_level
from game.storage.levels import list_levels, load_level

SOCCER = GAMES["paper-soccer"]
HEAD = 'game = "paper-soccer"\n'


def own_level(home, name, text):
    folder = home / "levels" / "paper-soccer"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.toml").write_text(text, "utf-8")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_shipped_level_loads_and_describes_itself(game):
    levels, problems = list_levels(game)
    assert problems == [] and next(iter(levels)) == (game.featured_level or game.default_level)
    assert all(level.about for level in levels.values())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"level": "huge"}, "unknown level 'huge'; choose classic, "),
        ({"level": "x" * 5000}, "unknown level"),
        ({"colour": "red"}, "unknown option 'colour'; choose blocked, "),
        ({"level": "xr", "blocked": "draw"}, "unknown option 'blocked'; choose goals, width, height or goal"),
        ({"width": 7}, "width must be an even number from 2 to 60, not 7"),
        ({"height": 62}, "from 2 to 60, not 62"),
        ({"width": 10**5000}, "from 2 to 60"),
        ({"width": 8.0}, "not 8.0"),
        ({"goal": 10}, "at most the width, 8"),
        ({"restart": 1}, "restart must be false or true, not 1"),
        ({"blocked": "win"}, "loss, draw or forbidden"),
        ({"level": "moved-goals", "width": 6}, "north goal must fit"),
    ],
)
def test_bad_options_name_the_cause_and_what_is_allowed(arguments, message):
    with pytest.raises(ValueError, match=message):
        new_game("paper-soccer", **arguments)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", 'must say game = "paper-soccer"'),
        ('game = "chess"', "not 'chess'"),
        (HEAD + "width = ", "not valid TOML"),
        (HEAD + "widht = 8", "unknown key 'widht'; choose .*width"),
        (HEAD + 'rules = "rugby"', "choose bounce, three-step or xr"),
        (HEAD + "name = 5", "Expected `str`, got `int` - at `name`"),
        (HEAD + "lines = [[[0, 1], [1, 3]]]", "row, a column or a diagonal"),
        (HEAD + "lines = [[[0, 1], [0, 9]]]", "y from -5 to 5"),
        (HEAD + "lines = [[[0, 1]]]", "at least 2 points"),
        (HEAD + "holes = [[[-1, -1], [1, -1], [1, 1], [-1, 1]]]", "centre spot"),
        (HEAD + "holes = [[[-4, 2], [4, 2], [4, 3], [-4, 3]]]", "north goal cannot be reached"),
        (HEAD + "corners = 5", "corners must be from 0 to 4"),
        (HEAD + "south_goal = 4", "south goal must fit"),
        (HEAD + "lines = " + "[" * 5000, "nested too deeply"),
        (HEAD + "#" * 70_000, "limit of 64 KB"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_broken_level_gets_one_line(tmp_path, text, message):
    (path := tmp_path / "mine.toml").write_text(text, "utf-8")
    with pytest.raises(BadInput, match=f"^mine.toml: .*{message}") as refusal:
        new_game("paper-soccer", path)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_level_reads_however_it_was_saved(tmp_path, encoding, newline):
    (path := tmp_path / "pré.toml").write_text(HEAD + 'name = "Pré"\nwidth = 6\n', encoding, newline=newline)
    level = load_level(SOCCER, path)
    assert (level.name, level.width) == ("Pré", 6)


@pytest.mark.parametrize(
    "text",
    [
        "My level, 2nd try\n-----\n" + HEAD + 'name = "Al’s pitch"\nsouth_goal = -1',
        "game\xa0=\xa0“paper-soccer”\nname = “Al’s pitch”\nsouth_goal = –1 \u200b",
        "```toml\ngame = \u2018paper-soccer’\n  name = \u2018Al’s pitch’\nsouth_goal = \u22121\n```",
    ],
)
def test_a_level_reads_however_it_was_pasted(tmp_path, text):
    (path := tmp_path / "mine.toml").write_text(text, "utf-8")
    level = load_level(SOCCER, path)
    assert (level.name, level.south_goal) == ("Al’s pitch", -1)


def test_a_map_reads_after_a_word_processor(tmp_path):
    (path := tmp_path / "mine.toml").write_text(
        'game = "paper-grid"\nmap = “””\noB…\n–\xa0. .\u200bAo\n”””', "utf-8"
    )
    assert load_level(GAMES["paper-grid"], path).start().field.terrain.size == 9


SPOTS = st.lists(st.lists(st.lists(st.integers(-5, 5), min_size=2, max_size=2), max_size=4), max_size=2)


@settings(deadline=None, max_examples=150, database=None, derandomize=True)
@given(
    st.fixed_dictionaries(
        {"game": st.just(SOCCER.key), "name": st.just("")},
        optional={
            "rules": st.sampled_from(list(RULES)),
            "lines": SPOTS,
            "holes": SPOTS,
            "halfway": st.booleans(),
            **{key: st.integers(-2, 12) for key in ("width", "height", "goal", "corners", "north_goal")},
        },
    )
)
def test_any_level_is_refused_or_can_be_played_out(table):
    with suppress(BadInput):
        state = read_level(table).start()
        assert state.pitch.walls
        while not state.outcome:
            state = state.play(state.moves()[sum(state.free) % len(state.moves())])


def test_one_broken_level_hides_no_other(home):
    own_level(home, "broken", HEAD + "width = 7")
    own_level(home, "classic", HEAD + "width = 4")
    levels, problems = list_levels(SOCCER)
    assert (levels["classic"].width, levels["my-classic"].width) == (8, 4)
    assert problems == ["broken.toml: width must be an even number from 2 to 60, not 7"]


def test_a_level_is_written_for_people_to_read():
    table = {"game": SOCCER.key, "name": 'A "b" \\ é', "holes": [[[1, 1], [2, 1], [2, 2], [1, 2]]]}
    assert write_level(read_level(table)).splitlines() == [
        'game = "paper-soccer"',
        r'name = "A \"b\" \\ é"',
        "",
        *('rules = "bounce"', "width = 8", "height = 10", "goal = 2"),
        "",
        "# Each lists its corners, as [east, north] of the centre spot.",
        *("holes = [", "    [[1, 1], [2, 1], [2, 2], [1, 2]],", "]"),
    ]
    grid = GAMES["paper-grid"].read_level({"game": "paper-grid", "name": "", "map": "oB.\n.Ao"})
    assert write_level(grid).endswith('''Red's flag\nmap = """\noB.\n.Ao\n"""\n''')
