"""Paper Grid's territory and count of moves left, on screen."""

import pytest

from scenes.boards.paper_grid.art.territory import BAR_HEIGHT
from scenes.graphics import text
from tests.support.app_driver import pixels
from tests.support.matches import match_of

ROWS = "o.B..\n####.\n.....\n.....\no.A.."
OPEN = "plant@a1 plant@a5 plant@b1 plant@b5 north@e1 sacrifice@b5"


@pytest.fixture
def driver(arcade, tmp_path):
    (path := tmp_path / "gap.toml").write_text(f'game = "paper-grid"\nmap = """\n{ROWS}"""', "utf-8")
    return arcade(match_of(path, game="paper-grid", moves=OPEN.split()), instant=True)


@pytest.fixture
def written(monkeypatch):
    lines, write = [], text.write

    def note(theme, surface, words, *args, **kwargs):
        lines.append(str(words))
        return write(theme, surface, words, *args, **kwargs)

    monkeypatch.setattr(text, "write", note)
    return lines


def test_the_count_and_the_hatching_come_when_the_gap_closes_and_go_with_undo(written, driver):
    board, backdrop = driver.scene.board, driver.scene.backdrop
    square = board.geometry.rect(board.state.field.terrain.squares["b3"])
    row = board.area.move_to(height=BAR_HEIGHT, bottom=board.area.top)

    def show(states):
        board.follow(states)
        board.skip()
        return [pixels(backdrop.subsurface(place)) for place in (square, row)]

    before = show(states := [*board.states])
    assert not any(words.startswith("Moves left") for words in written)
    after = show([*states, board.state.play("bomb@e4")])
    assert {"Moves left, about:", "Blue 26", "Red 5", "Red runs out: Blue wins"} <= set(written)
    assert after[0] != before[0] and after[1] != before[1]
    assert not row.colliderect(board.geometry.bounds)
    assert show(states) == before
    board.tells_result = False
    assert show([*states, board.state.play("bomb@e4")])[1] == before[1]
