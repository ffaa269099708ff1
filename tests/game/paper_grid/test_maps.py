"""Maps: shipped, generated and broken."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import new_game
from game.core.errors import BadInput
from game.paper_grid.generator import generate
from game.registry import GAMES
from game.settings.match_setup import MatchSetup
from game.storage.levels import shipped

GAME = GAMES["paper-grid"]


@pytest.fixture
def drawn(tmp_path):
    def start(rows):
        (path := tmp_path / "mine.toml").write_text(f'game = "paper-grid"\nmap = """\n{rows}\n"""', "utf-8")
        return new_game("paper-grid", path)

    return start


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("oA.\noB?", "row 2, column 3: unknown sign '\\?'; use . # o x - A B"),
        ("oA.\no..", "no flag B"),
        ("", "no flag A"),
        ("oAA\noB.", "row 1, column 3: a second flag A"),
        ("oA" + "." * 25 + "\noB", "27 × 2 squares; the most is 26 × 26"),
        ("oA\noB" + "\n.." * 25, "2 × 27 squares"),
        ("oA.\no#B", "row 2, column 3: flag B has no plug in reach"),
        ("oxA\no.B", "row 1, column 3: flag A has no plug in reach"),
        ("oA.\noB", "row 2 has 2 squares and row 1 has 3"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause_and_place(drawn, rows, message):
    with pytest.raises(BadInput, match=f"^mine.toml: .*{message}"):
        drawn(rows)


def test_a_map_may_be_indented_and_spaced(drawn):
    assert drawn("\n   o . B\n\n\to\u00a0. A  \n").moves() == ["plant@a1", "sacrifice@c1"]


@settings(deadline=None, max_examples=150, database=None, derandomize=True)
@given(st.integers(7, 26), st.integers(0, 9999), st.integers(0, 40), st.integers(0, 15))
def test_a_generated_map_is_symmetric_and_playable(size, seed, blocks, plugs):
    rows = generate(size, seed, blocks, plugs)
    assert rows == rows[::-1].translate(str.maketrans("AB", "BA"))
    assert rows.count("#") <= size * size * blocks / 100 + 2
    terrain = new_game(
        "paper-grid", "generate", size=size, seed=seed, blocks=blocks, plugs=plugs
    ).field.terrain
    reached = terrain.flags[0]
    while (grown := reached | terrain.beside(reached) & terrain.open_ground) != reached:
        reached = grown
    assert reached & terrain.flags[1]


def test_a_seed_s_map_never_changes():
    assert generate(7, 1, 18, 4).split() == [
        "o.B...o",
        ".#..#o.",
        "......#",
        "#.....#",
        "#......",
        ".o#..#.",
        "o...A.o",
    ]


def test_a_generated_map_is_rolled_again_and_random_picks_a_shipped_one():
    setup = MatchSetup(GAME, None)
    setup.choose("generate")
    first = setup.level.map_text()
    setup.roll_again(Random(1))
    assert MatchSetup(GAME, setup.setup()).level.map_text() == setup.level.map_text() != first
    setup.choose_at_random(Random(1))
    assert setup.name in shipped(GAME) and not setup.level.seeds
