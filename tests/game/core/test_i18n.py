import ast
import pickle
from string import Formatter

import pytest

from assets.locale import KEYWORDS, ROOT
from game import IllegalMove, new_game
from game.core.state import CommonEnding, Outcome
from tests.support.matches import match_of
from tests.support.pseudo_language import catalog, respelt


def test_an_outcome_is_a_code_with_facts_and_its_reason_stays_english(pseudo_language):
    match = match_of()
    match.resign(1)
    assert (match.outcome.code, match.outcome.reason) == (CommonEnding.RESIGNED, "Red resigned.")
    assert str(match.outcome.text) == respelt("Red resigned.")


def test_a_refusal_is_a_code_and_its_message_stays_english(pseudo_language):
    with pytest.raises(IllegalMove) as caught:
        new_game("paper-soccer").play("0").play("4")
    for refusal in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert str(refusal) == "A line is already drawn there."
        assert str(refusal.text) == respelt(str(refusal)) and refusal.code is caught.value.code


@pytest.mark.parametrize(
    ("winner", "reason", "code"),
    [
        (1, "Blue resigned.", CommonEnding.RESIGNED),
        (0, "Red resigned, or ran out of time.", CommonEnding.FORFEITED),
        (None, "A draw was agreed.", CommonEnding.DRAW_AGREED),
        (0, "The cat {sat} on the board.", CommonEnding.RECORDED),
    ],
)
def test_a_stored_reason_is_kept_and_a_known_one_gets_its_code(winner, reason, code):
    outcome = Outcome.from_record(winner, reason)
    assert (outcome.winner, outcome.reason, outcome.code) == (winner, reason, code)


def test_a_finished_state_can_be_hashed_compared_and_pickled():
    outcome = match_of(moves="000000").state.outcome
    assert pickle.loads(pickle.dumps(outcome)) == outcome and hash(outcome)


def calls_that_mark_text():
    for path in [*ROOT.glob("game/**/*.py"), *ROOT.glob("scenes/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS:
                yield f"{path.name}:{node.lineno}", node


def test_marked_text_is_a_literal_whose_fields_are_all_given():
    for place, call in calls_that_mark_text():
        name, given = call.func.id, {keyword.arg for keyword in call.keywords}
        for text in call.args[: 2 if name in ("trn", "lazy_n") else 1]:
            assert isinstance(text, ast.Constant), place
            fields = {field for _, field, _, _ in Formatter().parse(text.value) if field is not None}
            assert all(field.isidentifier() for field in fields), place
            if name in ("tr", "trn") and None not in given:
                assert fields <= given | ({"count"} if name == "trn" else set()), place


def test_the_catalog_has_text_from_code_and_from_data():
    assert catalog().get("Red") and catalog().get("Classic", "level") and catalog().get("Power", "lesson")
    assert catalog().get("{count} square").id == ("{count} square", "{count} squares")
