import pytest
from msgspec.structs import replace

from game.animal_soccer.field import SQUARES, coordinates
from game.animal_soccer.formation_tools import DEFENCE, KICK_OFF, FormationTools
from game.animal_soccer.formations import FORMATIONS, line_up
from game.animal_soccer.own_formation import WHOLE_FIELD, after
from game.animal_soccer.position import Phase
from game.cli.check import check
from game.core.errors import BadInput
from game.editor.draft import Draft
from game.storage.background_writer import BackgroundWriter
from game.storage.formations import list_formations
from game.storage.levels import saved_in

TOOLS = FormationTools()
WEDGE = replace(TOOLS.blank, name="Wedge", kick_off=("a1", "p32", "h17"), defence=("c3", "h19"))
HEAD = 'game = "animal-soccer"\nkind = "formation"\n'


def use(formation, tool, *names):
    return TOOLS.apply(formation, tool, [coordinates(SQUARES[name]) for name in names], "off")


def write(name, text):
    saved_in(TOOLS).mkdir(parents=True, exist_ok=True)
    (path := saved_in(TOOLS) / name).write_text(text, encoding="utf-8")
    return path


def test_an_animal_is_added_moved_in_its_order_and_taken_off():
    assert use(WEDGE, DEFENCE, "d4").defence == ("c3", "h19", "d4")
    assert use(WEDGE, KICK_OFF, "a1", "b2").kick_off == ("b2", "p32", "h17")
    assert use(WEDGE, KICK_OFF, "p32", "p32").kick_off == ("a1", "h17")


@pytest.mark.parametrize(
    ("tool", "names", "words"),
    [
        (KICK_OFF, ["a1", "i16"], "for the ball and the kicker"),
        (DEFENCE, ["c3", "g16"], "stay clear"),
        (DEFENCE, ["c3", "h19"], "cannot share h19"),
        (DEFENCE, ["f1"], "goal post"),
        (KICK_OFF, ["c3"], "whole team"),
    ],
)
def test_an_illegal_square_is_refused(tool, names, words):
    with pytest.raises(BadInput, match=words):
        use(replace(WEDGE, animals=4), tool, *names)


def test_it_is_drawn_for_blue_and_turned_round_for_red():
    assert WEDGE.line_up(WEDGE.start())[:4] == ["ball:i16", "place:a1", "place:p32", "place:h17"]
    assert TOOLS.try_out(WEDGE, DEFENCE).moves[6:8] == ["place:n30", "place:i14"]
    assert WEDGE.as_red(False, 8).teams[1][1:3] == (SQUARES["p24"], SQUARES["a9"])


@pytest.mark.parametrize("options", [{"animals": 3, "posts": 8, "goal": 10}, {"animals": 11, "posts": 8}])
def test_it_fits_any_field_and_team(options):
    state = WHOLE_FIELD.with_options(options).start()
    for _ in range(2):
        state = after(state, WEDGE.line_up(state))
    assert state.phase is Phase.ROLL


def test_a_copy_of_a_ready_made_one_lines_up_alike():
    for key, copy in zip(FORMATIONS, TOOLS.samples(), strict=True):
        assert copy.line_up(copy.start()) == line_up(copy.start(), key)


def test_a_draft_is_stashed_saved_and_checked():
    draft, writer = Draft.received(WEDGE), BackgroundWriter()
    draft.update_stash(writer)
    writer.close()
    assert [one.level for one in Draft.stashed([])] == [WEDGE]
    draft.save(draft.destination)
    assert list_formations(TOOLS, []) == {saved_in(TOOLS) / "wedge.toml": WEDGE}
    assert [one.line for one in check(draft.destination, False)] == [
        "wedge.toml: a good formation for animal-soccer"
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEAD, "places no animal"),
        (HEAD + 'defence = ["z9"]', "is not a square"),
        (HEAD + 'animals = 3\nkick_off = ["a1", "a2", "a3"]', "2 animals to place beside the kicker, not 3"),
        (HEAD + 'defense = ["a1"]', "unknown key"),
        (HEAD + "defence = [", "not valid TOML"),
    ],
)
def test_a_bad_file_is_named_and_hides_no_other(text, words):
    bad, good, problems = write("bad.toml", text), write("good.toml", HEAD + 'Kick-Off = [" C3"]'), []
    assert list_formations(TOOLS, problems)[good].kick_off == ("c3",)
    [finding] = check(bad, False)
    assert finding.failed and problems == [finding.line]
    assert finding.line.startswith("bad.toml: ") and words in finding.line


def test_a_misspelt_kind_is_named():
    [finding] = check(write("bad.toml", HEAD.replace("formation", "formaton")), False)
    assert "unknown kind" in finding.line and "formation" in finding.line
