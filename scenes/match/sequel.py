"""What follows the end of a match on this machine: the stamp, the page after it, and the next match."""

from collections.abc import Callable

from game.match.match import Match
from game.records.saving import Save
from scenes.framework.context import Context
from scenes.framework.scene import Open, Scene
from scenes.input.seating import Seating
from scenes.match.after.scene import AfterScene, round_of
from scenes.match.after.ways_on import Command, after_match, after_round
from scenes.match.controller import MatchController
from scenes.match.play_scene import PlayScene
from scenes.match.result import ResultScene


class Sequel:
    """`match_scene` makes the screen of another match."""

    def __init__(
        self, scene: PlayScene, seating: Seating, match_scene: Callable[[Context, Save, Seating], Scene]
    ) -> None:
        self._scene, self._seating, self._match_scene = scene, seating, match_scene

    def stamp(self, controller: MatchController, undo: Command) -> Scene:
        return ResultScene(self._scene, controller, undo, self._rematch, self._page)

    def _page(self, seen: bool) -> Scene:
        scene, match = self._scene, self._scene.match
        if place := round_of(match):
            return AfterScene(scene, after_round(match, place), seen)
        return AfterScene(scene, after_match(scene.context, match, self._rematch, self._play), seen)

    def _rematch(self) -> Open:
        return self._open(self._scene.match.rematch(), self._seating.with_sides_changed())

    def _play(self, match: Match) -> Open:
        return self._open(match, self._seating)

    def _open(self, match: Match, seating: Seating) -> Open:
        return Open(self._match_scene(self._scene.context, Save(match), seating), alone=True)
