"""A cup's file."""

import pytest

from game.cli.check import check
from game.core.cpu_levels import RANKS
from game.core.opponents import OPPONENTS
from game.cup.cup import find_round, list_cups, own_cups_folder
from game.records.reading import read
from game.registry import GAMES

SOCCER = GAMES["paper-soccer"]
HEAD = 'game = "paper-soccer"\nkind = "cup"\nname = "Garden"\n'
ROUND = """
[[rounds]]
key = "one"
name = "First"
opponent = "rank2"
level = "small"
options = { diagonals = "texas" }
idea = "No crossing."
feat = "chain"
count = 3
"""
MASTER = ROUND.replace("rank2", "master").replace('"one"', '"master"')


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_shipped_cup_goes_up_the_ranks_on_eight_different_levels(game):
    (cup,), problems = list_cups(game)
    assert not problems and [round.opponent for round in cup.rounds] == list(RANKS)
    looks = dict.fromkeys(game.team_animals, "mixed")
    assert len({round.level.with_options(looks) for round in cup.rounds}) == len(RANKS)
    assert bool(cup.master_round) == bool(game.master)
    for round in cup.rounds if game.team_animals else ():
        assert round.level.blue != round.level.red == OPPONENTS[round.opponent].animal
        assert round.level.ending != "rolls"  # which could end in a draw


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD, "rounds"),
        (HEAD + "rounds = []", "from 1 to 8 rounds against ranks, not 0"),
        (HEAD + ROUND * 9, "from 1 to 8 rounds against ranks, not 9"),
        (HEAD + ROUND * 2, "round 2: round 1 has the same key"),
        (HEAD + MASTER + ROUND, "round 2: it comes after the round against Master"),
        (HEAD + ROUND.replace("rank2", "easy"), "round 1: unknown opponent 'easy'; choose rank1"),
        (HEAD + ROUND.replace("small", "smal"), "round 1: unknown level 'smal'; choose classic"),
        (HEAD + ROUND.replace('"small"', '"levels/paper-soccer/small.toml"'), "unknown level"),
        (HEAD + ROUND.replace("chain", "fire"), "round 1: unknown feat 'fire'; choose chain"),
        (HEAD + ROUND.replace("texas", "ohio"), "round 1: diagonals must be cross, bounce or texas"),
        (HEAD + ROUND.replace('"one"', '"a/b"'), "round 1: its key must be"),
        (HEAD + ROUND.replace("idea", "ideas"), "unknown key 'ideas'"),
        (HEAD + ROUND.replace("= 3", "= 0"), "count"),
        (HEAD.replace('kind = "cup"\n', "") + ROUND, "kind"),
    ],
)
def test_check_names_what_is_wrong(tmp_path, text, cause):
    (path := tmp_path / "garden.toml").write_text(text, "utf-8")
    (finding,) = check(path, as_json=False)
    assert finding.failed and finding.line.startswith("garden.toml: ") and cause in finding.line


def test_a_cup_as_people_type_it_reads_as_the_clean_one():
    typed = (HEAD + ROUND).replace("opponent", "Opponent").replace("rank2", "Rank2").replace("small", "Small")
    typed = typed.replace('"chain"', "“Chain”").replace("\n", "\r\n")
    assert read(typed, "garden.toml") == read(HEAD + ROUND, "garden.toml")


def test_own_cups_are_listed_under_keys_of_their_own_and_a_broken_one_hides_none():
    (folder := own_cups_folder(SOCCER)).mkdir(parents=True)
    (folder / "cup.toml").write_text(HEAD + ROUND, "utf-8")
    (folder / "broken.toml").write_text(HEAD + ROUND.replace("small", "gone"), "utf-8")
    cups, (problem,) = list_cups(SOCCER)
    assert [(cup.key, cup.is_own) for cup in cups] == [
        ("paper-soccer/cup", False),
        ("paper-soccer/own/cup", True),
    ]
    assert problem.startswith("broken.toml: round 1: unknown level 'gone'")
    place = find_round("paper-soccer/own/cup/one")
    assert place.is_final and place.round.level.diagonals == "texas"
    assert [finding.line for finding in check(folder / "cup.toml", False)] == [
        "cup.toml: a good cup for paper-soccer, of 1 round"
    ]
