import pytest

from game.settings.languages import LANGUAGES
from scenes.input.alphabets import ALPHABETS, LATIN
from scenes.match.join.name_keys import ALPHABET, NameKeys
from tests.support.input_drivers import Stick

LETTERS = {
    "en": "abcdefghijklmnopqrstuvwxyz",
    "pl": "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
}


@pytest.mark.parametrize("language", LETTERS)
def test_both_keyboards_have_each_letter_once(language):
    alphabet, letters = ALPHABETS[language], LETTERS[language]
    for rows, wanted in ((alphabet.keys, letters), (alphabet.shifted, letters.upper())):
        assert sorted(filter(str.isalpha, "".join(rows))) == sorted(wanted)
        assert {len(row) for row in rows} == {11}
    assert "".join(filter(str.isalpha, "".join(alphabet.name_keys))) == letters


@pytest.mark.parametrize("language", LETTERS)
def test_the_small_keyboards_cursor_reaches_every_key_and_stays_on_the_switch(language):
    keys, reached = NameKeys("", language), set()
    for row in keys.rows:
        for _ in row:
            reached.add(keys.key)
            keys.move(1, 0)
        keys.move(0, 1)
    assert reached == {key for row in keys.rows for key in row}
    keys.move(0, -1)
    while keys.key != ALPHABET:
        keys.move(1, 0)
    seen = []
    for _ in ALPHABETS:
        keys.press(keys.key)
        seen.append(keys.alphabets.current)
    assert set(seen) == set(ALPHABETS.values()) and (language == "en" or seen[0] is LATIN)


def test_a_name_is_written_in_cyrillic_and_an_address_in_latin(arcade, no_text_is_cut, monkeypatch):
    monkeypatch.setitem(LANGUAGES, "ru", "Русский")
    monkeypatch.setenv("SDL_PREFERRED_LOCALES", "ru")
    driver = arcade(size=(960, 540), instant=True)
    driver.choose("Settings", "Players", "name 1")
    pad = Stick(driver)
    for key in ("shift", "Я", "н", "alphabet", "a", "alphabet", "ż", "done"):
        pad.choose(key)
    assert driver.context.settings.names[1] == "Янaż"
    driver.choose("done", "Network", "Join an address")
    assert driver.control("key 1 0").label == "q"
