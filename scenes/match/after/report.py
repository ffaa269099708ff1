"""The index card with a few facts of the match, and the figures that its board keeps."""

from collections.abc import Sequence

from pygame import Rect

from game.core.i18n import tr
from game.match.match import Match
from game.match.story import Fact, facts
from scenes.boards.standing import Figures
from scenes.framework.scene import Scene
from scenes.graphics import colours, pencil
from scenes.graphics.sprites.marks import mark
from scenes.graphics.sprites.portraits import Mood, portrait
from scenes.graphics.surfaces import placed

_HEADING, _FIGURES_ROW = 58, 34


def paint_report(
    scene: Scene, card: Rect, match: Match, animals: dict[int, str], figures: Sequence[Figures]
) -> None:
    px = scene.viewport.px
    scene.index_card(card, heading=_HEADING)
    inner = card.inflate(-px(28), 0)
    scene.write(tr("Match report"), inner.move_to(top=card.top + px(6), height=px(50)), 34, across=0.5)
    top, bottom = (
        card.top + px(_HEADING + 2),
        card.bottom - px(_FIGURES_ROW * len(figures) + 6 * bool(figures)),
    )
    told = facts(match, 2 if figures else 3)
    for number, fact in enumerate(told):
        height = (bottom - top) // len(told)
        row = inner.move_to(top=top + number * height, height=height)
        _paint_fact(scene, row, fact, None if fact.side is None else animals[fact.side])
        if figures or number < len(told) - 1:
            rule = Rect(card.left, row.bottom, card.width, max(1, px(1)))
            scene.backdrop.fill(scene.theme.blend(colours.RULING, colours.CARD, 0.4), rule)
    for number, figure in enumerate(figures):
        _paint_figures(scene, inner.move_to(top=bottom + px(_FIGURES_ROW * number), height=px(34)), figure)


def _paint_fact(scene: Scene, row: Rect, fact: Fact, animal: str | None) -> None:
    """Beside the face of whoever did it, or else a bullet."""
    px = scene.viewport.px
    x, y = row.left + px(30), row.centery
    if animal:
        scene.backdrop.blit(*placed(portrait(scene.theme, animal, px(68), Mood.GLOATING, fact.side), (x, y)))
    else:
        scene.backdrop.blit(*placed(mark(scene.theme, "plain", px(7), colours.GRAPHITE), (x, y)))
    box = Rect(row.left + px(72), row.top + px(4), row.width - px(72), row.height - px(8))
    scene.write(fact.words, box, 26)


def _paint_figures(scene: Scene, row: Rect, figures: Figures) -> None:
    """The name between the two sides' figures, and under it a bar that they share."""
    px, theme = scene.viewport.px, scene.theme
    middle = row.inflate(-px(124), 0)
    scene.write(figures.name, middle.move_to(height=px(26), top=row.top + px(1)), 20, across=0.5)
    total, y = sum(figures.counts), row.bottom - px(4)
    split = middle.left + middle.width * (figures.counts[0] / total if total else 0.5)
    for side, (colour, end) in enumerate(zip(colours.PLAYERS, (middle.left, middle.right), strict=True)):
        box = row.move_to(width=px(58), left=row.right - px(58) if side else row.left)
        scene.write(figures.words.fill(count=figures.counts[side]), box, 26, colour, 0.5)
        if figures.counts[side]:
            pen = pencil.player_pen(side, 4.5 * scene.viewport.scale)
            pencil.draw(theme, scene.backdrop, [((end, y), (split, y))], pen)
