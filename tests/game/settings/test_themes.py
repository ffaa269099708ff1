"""Finding themes."""

from game.settings.themes import all_themes, find_theme


def test_a_theme_is_found_by_its_key_in_the_list(home):
    for name in ("neon", "seaside"):
        (home / "themes" / name).mkdir(parents=True)
        (home / "themes" / name / "theme.toml").write_text('name = "Mine"', "utf-8")
    themes, problems = all_themes()
    assert {"neon", "my-neon", "seaside"} < themes.keys() and not problems
    assert {key: find_theme(key) for key in themes} == themes and find_theme("gone") is None
