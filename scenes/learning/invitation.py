"""The card that offers a newcomer the lessons, before their first match of a game."""

from collections.abc import Callable

from game.core.game import Game
from game.core.i18n import tr
from game.learning.course import has_lessons
from scenes.dialogs.choice import Choice, offer
from scenes.framework.routes import ToRound
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.learning.course import first_lessons


def play_or_learn(scene: Scene, game: Game, play: Callable[[], Open], then: ToRound | None = None) -> None:
    """Open what `play` returns, but first ask a newcomer, once. The lessons lead on to `then`, if given."""
    context = scene.context
    if not (context.progress.is_new_to(game.key) and has_lessons(game)):
        scene.ask(play())
        return
    context.progress.introduce(game.key)
    words = tr("The first lessons take five minutes, on the real board. They are also under Learn.")
    learn = Choice(tr("Teach me"), lambda: Open(first_lessons(context, game, then)), colours.GREEN_NOTE)
    offer(scene, tr("New to {game}?", game=game.title), words, Choice(tr("Just play"), play), learn)
