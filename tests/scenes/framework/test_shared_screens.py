"""The parts that several screens share, in the pseudo-language."""

from game.match.seats import NOBODY, SEAT_KINDS
from game.net.chat import Chat
from scenes.framework.forms import seat_kind_label, seat_rows
from scenes.framework.scene import Open
from scenes.graphics import colours
from scenes.match.panel import WARMING_UP, Note
from scenes.network.chat import MATCH_PHRASES, ChatScene
from tests.support.matches import match_of


def test_the_rows_of_seats_are_translated(pseudo_language):
    rows = seat_rows(["human"] * 4, match_of().level, print)
    pseudo_language.drawn.update(
        [str(row.label) for row in rows], map(seat_kind_label, (NOBODY, *SEAT_KINDS))
    )
    assert len(pseudo_language.drawn) == 18 and pseudo_language.escaped() == []


def test_the_panel_is_translated(arcade, pseudo_language):
    driver = arcade(match_of(seats=("human", "hard")), size=(960, 540), instant=True)
    panel, context = driver.scene.panel, driver.context
    pseudo_language.drawn.clear()
    panel.lay_out(context.theme, driver.picture, driver.scene.viewport)
    panel.show(Note("", WARMING_UP, colours.GRAPHITE), 1, pads=[0])
    assert pseudo_language.drawn and pseudo_language.escaped() == []


def test_a_phrase_is_shown_translated_and_sent_in_english(arcade, pseudo_language):
    driver, sent = arcade(size=(960, 540), instant=True), []
    driver.click("Settings")
    pseudo_language.drawn.clear()
    driver.scene.ask(Open(ChatScene(driver.context, driver.scene, Chat(), sent.append, MATCH_PHRASES)))
    driver.frames()
    driver.choose("Write…", "Cancel", "Good luck!")
    assert sent == ["Good luck!"] and pseudo_language.escaped("English") == []
