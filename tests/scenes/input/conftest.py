import pytest

from scenes.graphics import text


@pytest.fixture
def drawn(monkeypatch):
    """Every line of text that is drawn, in order."""
    lines, draw = [], text.line

    def line(theme, words, *rest):
        lines.append(str(words))
        return draw(theme, words, *rest)

    monkeypatch.setattr(text, "line", line)
    return lines
