"""Every language that is offered is whole and up to date, and the checks that say so find each fault."""

from datetime import date
from io import BytesIO

import pytest
from babel.messages import Catalog

from assets.locale.catalogues import as_mo, as_po, faults, read, updated
from game.core.dates import written
from game.core.grammar import Catalogue
from game.core.i18n import lazy, tr, trn, use_translations
from game.core.state import SIDES
from game.match.seats import seats_for, team_name
from game.settings.languages import CATALOGUES, LANGUAGES, first_offered
from tests.support.pseudo_language import catalog as template

TRANSLATED = [code for code in LANGUAGES if code != "en"]
MEND = "run python -m assets.locale, and translate what it lists"


def test_every_offered_language_is_whole_and_compiled():
    for code in TRANSLATED:
        catalog = read(code)
        assert list(faults(catalog, template())) == [], MEND
        assert (CATALOGUES / f"{code}.mo").read_bytes() == as_mo(updated(catalog, template())), MEND
        assert "model-translated" in catalog.header_comment.lower()


def test_the_first_language_that_is_offered_is_taken(monkeypatch):
    monkeypatch.setitem(LANGUAGES, "pl", "Polski")
    assert [first_offered(wanted) for wanted in (["xx", "pl", "en"], ["en", "pl"], [])] == ["pl", "en", "en"]


TURNS = ("{count} turn", "{count} turns")
POLISH = {
    (None, "Blue"): "Niebiescy",
    ("forms", "Blue"): "gender=pl|gen=Niebieskich",
    (None, "Frog"): "Żaba",
    ("forms", "Frog"): "gender=f|gen=Żaby",
    (None, "Player {number}"): "Gracz {number}",
    ("forms", "Player {number}"): "gender=m|gen=Gracza {number}",
    (None, "{first} and {second}"): "{first} i {second}",
    ("forms", "{first} and {second}"): "gender=pl|gen={first:gen} i {second:gen}",
    (None, "{side} won"): "{side} {side:m=wygrał|f=wygrała|pl=wygrali|wygrywa}",
    (None, "{side}’s turn"): "Ruch {side:gen}",
    (None, "no {side}"): "bez {side:gen:lower}",
    (None, TURNS): ("jeden ruch", "{count} ruchy", "{count} ruchów"),
    (None, "Jan"): "stycznia",
    ("thousands separator", ","): "\N{NO-BREAK SPACE}",
    ("decimal mark", "."): ",",
}


def catalog_of(messages):
    catalog = Catalog("pl", fuzzy=False)
    for (context, english), translation in messages.items():
        catalog.add(english, translation, context=context)
    return catalog


@pytest.fixture
def polish():
    use_translations(Catalogue(BytesIO(as_mo(catalog_of(POLISH)))))
    yield
    use_translations()


@pytest.mark.parametrize(
    ("name", "turn", "won"),
    [
        (SIDES[0], "Ruch Niebieskich", "Niebiescy wygrali"),
        ("Żaba", "Ruch Żaby", "Żaba wygrała"),
        ("Gracz 2", "Ruch Gracza 2", "Gracz 2 wygrał"),
        ("Gracz Roku", "Ruch Gracz Roku", "Gracz Roku wygrywa"),
        ("a=b|{c}", "Ruch a=b|{c}", "a=b|{c} wygrywa"),
    ],
)
def test_a_noun_is_declined_and_a_persons_name_is_left(polish, name, turn, won):
    assert tr("{side}’s turn", side=name) == str(lazy("{side}’s turn").fill(side=name)) == turn
    assert tr("{side} won", side=name) == won


def test_a_pair_is_plural_and_each_of_it_is_declined(polish):
    pair = team_name(seats_for(["human", "easy", "rank4"], ["Ola"]), 0)
    assert tr("{side}’s turn", side=pair) == "Ruch Ola i Żaby"
    assert tr("{side} won", side=pair) == "Ola i Żaba wygrali"


def test_plurals_dates_and_numbers_follow_the_language_and_english_stays(polish):
    assert [trn(*TURNS, count) for count in (1, 22, 12)] == ["jeden ruch", "22 ruchy", "12 ruchów"]
    assert written(date(2026, 1, 5)) == "5 stycznia 2026"
    assert tr("{count:,}", count=12345.5) == "12\N{NO-BREAK SPACE}345,5"
    text = lazy("no {side}").fill(side=SIDES[0])
    assert (str(text), text.english) == ("bez niebieskich", "no Blue")


@pytest.mark.parametrize(
    ("key", "translation", "fault"),
    [
        ((None, "Blue"), "", "missing"),
        ((None, "Gone"), "Nie ma", "stale"),
        ((None, "{side} won"), "Wygrana", "fields differ"),
        ((None, "{side} won"), "{side} {strona}", "fields differ"),
        ((None, "{side} won"), "{side", "braces do not match"),
        ((None, "{side} won"), "{side:dat}", "unknown case dat"),
        ((None, "{side} won"), "{side} {side:n=o|a}", "unknown gender n"),
        ((None, "{side} won"), "{side} {side:f=a}", "{side} has no choice for a person's name"),
        ((None, "{side} won"), "{side} {side:f=a|{side}}", "{side} has a field inside it"),
        ((None, TURNS), ("ruch", "ruchy", ""), "needs 3 plural forms"),
        ((None, TURNS), ("ruch", "ruchy", "{count:gen}"), "{count} is a number"),
        (("forms", "Frog"), "gender=f", "lacks gen"),
        (("forms", "Player {number}"), "gender=m|gen=Gracza {numer}", "fields differ"),
    ],
)
def test_each_fault_is_found(key, translation, fault):
    found = faults(catalog_of(POLISH | {key: translation}), catalog_of(POLISH))
    assert [line.partition(":")[0] for line in found] == [fault]


def test_an_update_keeps_translations_drops_the_stale_and_writes_no_date():
    old, wanted = catalog_of(POLISH | {(None, "Gone"): "Nie ma"}), catalog_of(POLISH | {(None, "New"): ""})
    old.get("Frog").flags.add("fuzzy")
    new = updated(old, wanted)
    assert list(faults(new, wanted)) == ["fuzzy: 'Frog'", "missing: 'New'"]
    assert b"Date" not in as_po(new) + as_mo(new)
