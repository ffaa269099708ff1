"""A turn of Animal Soccer in words and as a small picture."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface, Vector2, draw

from game.animal_soccer.commentary import Kind, highlight
from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.position import Position
from game.core.i18n import LazyText, lazy, lazy_n, noun
from game.core.state import CHANCE, SIDES
from scenes.boards.remark import Remark
from scenes.graphics import colours, text
from scenes.graphics.sprites.animals import animal
from scenes.graphics.sprites.marks import mark
from scenes.graphics.surfaces import FINE, clear, placed, shrink
from scenes.graphics.theme import Theme, theme_cache

_NAMES = {
    "lions": noun("Lion"),
    "elephants": noun("Elephant"),
    "pigs": noun("Pig"),
    "frogs": noun("Frog"),
    "pandas": noun("Panda"),
    "foxes": noun("Fox"),
    "rabbits": noun("Rabbit"),
    "penguins": noun("Penguin"),
}
_WORDS: dict[Kind, LazyText] = {
    "roll": lazy("{side} rolls {count}"),
    "top-roll": lazy("{side} rolls a mighty {count}!"),
    "tackle": lazy("Only a 1, and {other} tackles!"),
    "no-line": lazy("{side} rolls {count}, and is hemmed in"),
    "roll-after-tackle": lazy("{side} tackles, and rolls {count}"),
    "roll-after-no-line": lazy("{side} takes over, and rolls {count}"),
    "own-goal": lazy("Oh no! {animal} scores an own goal"),
    "line-goal": lazy("It stops on the line. Goal!"),
    "lofted-goal": lazy("{animal} lobs it in. Goal!"),
    "long-goal": lazy_n("{animal} scores from {count} square!", "{animal} scores from {count} squares!"),
    "goal": lazy("{animal} shoots. Goal!"),
    "post": lazy("{animal} hits the post!"),
    "out": lazy("{animal} kicks it out"),
    "intercepted": lazy("{animal} gives the ball away"),
    "loose": lazy("{animal} kicks it to nobody"),
    "throw": lazy("{animal} throws it in"),
    "dribble": lazy_n("{animal} dribbles {count} square", "{animal} dribbles {count} squares"),
    "double-pass": lazy("{animal} starts a double pass"),
    "back-pass": lazy("{animal} plays it back"),
    "near-goal": lazy("{animal} plays it near the goal"),
    "wing": lazy("{animal} passes to the wing"),
    "middle": lazy("{animal} passes inside"),
    "long-pass": lazy("{animal} sends a long ball"),
    "square-pass": lazy("{animal} passes across"),
    "pass": lazy("{animal} passes forward"),
    "foul-throw": lazy("A foul throw by {side}"),
    "half-time": lazy("The whistle blows: half-time"),
    "extra-time": lazy("All level, so it is extra time"),
    "kick-off": lazy("{side} lines up to kick off"),
    "line-up": lazy("{side} lines up to defend"),
    "fetch": lazy("{animal} fetches the ball"),
    "thrower": lazy("{animal} will take the throw"),
    "makes-room": lazy("{animal} runs for the throw"),
    "closes-in": lazy("{animal} gets right to the ball"),
    "goal-line": lazy("{animal} guards the goal line"),
    "many-run": lazy_n("{count} animal is on the move", "{count} animals are on the move"),
    "chases": lazy("{animal} chases the ball"),
    "drops-back": lazy("{animal} drops back"),
    "runs": lazy_n("{animal} runs {count} square", "{animal} runs {count} squares"),
    "stays": lazy("{side} stands firm"),
}
_GOALS = ("line-goal", "lofted-goal", "long-goal", "goal")


def remark(level: AnimalLevel, turn: Sequence[Position]) -> Remark:
    kind, team, number, amount = highlight(turn)
    species = level.species(team, number or 0)
    name = SIDES[team] if number is None else _NAMES[species]
    words = _WORDS[kind].fill(animal=name, count=amount, side=SIDES[team], other=SIDES[1 - team])
    if turn[0].player == CHANCE:
        return Remark(words, lambda theme, size: _die(theme, size, amount))
    if kind in (*_GOALS, "own-goal"):
        return Remark(words, partial(_symbol, "goal" if kind in _GOALS else "danger", team), stands_out=True)
    return Remark(words, lambda theme, size: _head(theme, size, species, team))


def _symbol(shape: str, team: int, theme: Theme, size: int) -> Surface:
    return mark(theme, shape, round(size * 0.27), colours.PLAYERS[team])


@theme_cache(16)
def _head(theme: Theme, size: int, species: str, team: int) -> Surface:
    whole = animal(theme, species, team, round(size * 1.36))
    return whole.subsurface(Rect(0, 0, size, size).move_to(centerx=whole.width // 2)).copy()


@theme_cache(8)
def _die(theme: Theme, size: int, roll: int) -> Surface:
    """The die from above, with the face that came up."""
    fine = clear((size * FINE, size * FINE), theme[colours.DIE_SHADE])
    centre, tip = Vector2(fine.size) / 2, Vector2(0, -fine.height * 0.49)
    corners = [centre + tip.rotate(angle) for angle in range(0, 360, 60)]
    draw.polygon(fine, theme[colours.DIE_SHADE], corners)
    draw.polygon(fine, theme[colours.DIE], corners[::2])
    image = shrink(fine)
    image.blit(
        *placed(text.line(theme, str(roll), round(size * 0.66), colours.DIE_INK), (size / 2, size / 2))
    )
    return image
