"""Which of the archive's matches give a person's rating on the yardstick."""

import pytest

from game.core.deadline import Deadline
from game.cup.progress import Progress
from game.cup.resemblance import ResemblanceJob
from game.records import archive
from game.settings.preferences import Preferences
from tests.support.classic_matches import played_by
from tests.support.matches import kept, match_of


def found(name="Ola", progress=None):
    return ResemblanceJob.of(match_of(), progress or Progress(Preferences()), name).run(Deadline(60))


def test_there_is_no_rating_before_the_fifth_match():
    for missing in (5, 4, 3, 2, 1):
        assert (found().missing, found().rating) == (missing, None)
        kept(played_by("Ola", None) if missing % 2 else played_by("Jan", "Ola"))
    assert found().missing == 0 and found().rating.low < found().rating.high
    assert found("Jan").matches == 2


def test_only_the_last_twenty_matches_count():
    for _ in range(21):
        kept(played_by("Ola", None))
    assert found().matches == 20


def changed(match, **facts):
    vars(match).update(facts)
    return match


def resigned_early():
    match = played_by("Ola", None)
    match = match.after(match.turn_starts[14])
    match.resign(0)
    return match


@pytest.mark.parametrize(
    "make",
    [
        lambda: played_by("Jan", None),
        lambda: played_by("Ola", "Ola"),
        lambda: changed(played_by("Ola", None), aided=frozenset({0})),
        lambda: changed(played_by("Ola", None), inherited=True),
        lambda: changed(played_by("Ola", "Jan"), counted=None),
        lambda: changed(played_by("Ola", None), level=match_of(blocked="draw").level),
        lambda: played_by("Ola", None).after(40),
        resigned_early,
    ],
    ids=["another", "both", "aided", "played on", "imported", "rules", "unfinished", "short"],
)
def test_a_match_that_does_not_show_their_own_play_is_left_out(make):
    kept(make())
    assert len([entry.match() for entry in archive.all_entries()]) == 1 and found().matches == 0


def test_the_other_sides_hint_and_a_damaged_file_do_no_harm():
    kept(changed(played_by("Ola", "Jan"), aided=frozenset({1})))
    (good,) = archive.folder(True).iterdir()
    good.with_name("cut.json").write_text("{", "utf-8")
    good.with_name("illegal.json").write_text(
        good.read_text("utf-8").replace('"moves": [', '"moves": ["9",'), "utf-8"
    )
    assert found().matches == 1


def test_matches_follow_a_change_of_name():
    kept(played_by("You", None))
    progress = Progress(Preferences())
    assert found("", progress).matches == 1
    progress.adopt("Ola")
    progress.choose("Ola")
    assert found("Ola", progress).matches == 1
