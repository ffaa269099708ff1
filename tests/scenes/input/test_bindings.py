"""Rebinding, and what inputs are called."""

import pytest

from scenes.input.bindings import ButtonBindings, KeyBindings, input_label
from scenes.input.layout import PLACES, Layout

RELEASED_KEYS = (
    "Up|Down|Left|Right|Choose, play|Back|Next choice|Undo|Redo|Hint|Rules|Pause|Sound on, off|Full screen"
)
RELEASED_BUTTONS = "Choose, play|Back, undo|Hint, chat|Redo|Choice before|"
RELEASED_BUTTONS += "Next choice|Rules|Pause|First overlay|Second overlay"


def us_keys(rebound):
    return KeyBindings(rebound, Layout({place: place for place in PLACES.values()}))


@pytest.mark.parametrize(("bindings", "keys"), [(us_keys, RELEASED_KEYS), (ButtonBindings, RELEASED_BUTTONS)])
def test_bindings_are_stored_under_the_released_keys_in_any_language(pseudo_language, bindings, keys):
    released, stored = {key: f"key {number}" for number, key in enumerate(keys.split("|"))}, {}
    for number, command in enumerate(bindings({}).commands):
        assert bindings(released)[command] == f"key {number}"
        bindings(stored).bind(command, f"key {number}")
    assert stored == released


def test_a_legend_names_the_keys_that_are_bound():
    keys = us_keys({"Redo": "n"})
    assert [keys.current_ids(ids) for ids in ("Arrows", "R", "R stick")] == ["Arrows", "N", "R stick"]
    keys.bind("up", "return")
    assert [keys.current_ids(ids) for ids in ("Arrows", "Enter")] == ["Enter Left Down Right", "Up"]


def test_only_the_inputs_that_are_words_are_translated(pseudo_language):
    words = ("Click or drag", "Right click", "Left Right", "0–9 - Arrows", "PgUp PgDn", "Ctrl+V", "R stick")
    pseudo_language.drawn.update(map(input_label, words))
    assert pseudo_language.escaped() == [] and input_label("LB RB F11 Escape") == "LB RB F11 Escape"
