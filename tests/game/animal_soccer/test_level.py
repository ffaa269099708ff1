"""Options, in calls and in files."""

import pytest

from game import new_game


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"animals": 12}, "animals must be a whole number from 3 to 11, not 12"),
        ({"goal": 5}, "goal must be an even number from 2 to 10, not 5"),
        ({"posts": -1}, "posts must be a whole number from 0 to 8"),
        ({"ending": "never"}, "rolls, golden or goals"),
        ({"blue": "cats"}, "lions, elephants, "),
    ],
)
def test_an_option_out_of_range_names_the_range(tmp_path, option, message):
    [(name, value)] = option.items()
    (path := tmp_path / "mine.toml").write_text(f'game = "animal-soccer"\n{name} = {value!r}', "utf-8")
    for arguments in (option, {"level": path}):
        with pytest.raises(ValueError, match=message):
            new_game("animal-soccer", **arguments)
