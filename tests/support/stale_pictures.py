"""Checks that every frame which the loop does not draw would have looked the same. For a long run:

SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy python -m tests.support.stale_pictures 2000
"""

import os
import sys
import tempfile
from collections import Counter
from random import Random

import pygame

from tests.support import monkey
from tests.support.app_driver import AppDriver


class RestingDriver(AppDriver):
    """Its frames are the loop's own. It draws each skipped one aside, and compares."""

    def __init__(self, *arguments, **options):
        self.skipped = Counter()
        super().__init__(*arguments, **options)

    def frames(self, count=1, seconds=1 / 60):
        for _ in range(count):
            if not self.app.step(seconds) and not self.context.window.hidden:
                self.skipped[self.screen] += 1
                self._compare()

    def _compare(self):
        shown, fresh = self.context.window.surface, self.picture
        self.app.draw(fresh)
        if shown.get_buffer().raw != fresh.get_buffer().raw:
            changed = pygame.mask.from_threshold(shown, 0, (1, 1, 1, 255), fresh)
            changed.invert()
            places = changed.get_bounding_rects()
            assert not places, f"the {self.screen} screen is stale at {places[0].unionall(places)}"


class DawdlingDriver(RestingDriver):
    """Now and then it does nothing for a while."""

    def __init__(self, *arguments, seed=0, chance=0.1, **options):
        self._random, self._chance = Random(seed), chance
        super().__init__(*arguments, **options)

    def frames(self, count=1, seconds=1 / 60):
        super().frames(count, seconds)
        if self._random.random() < self._chance:
            super().frames(self._random.choice((15, 20, 60)), 0.05)


if __name__ == "__main__":
    from tests import conftest

    conftest.socket.getaddrinfo = conftest.only_loopback
    with tempfile.TemporaryDirectory() as os.environ["PAPER_ARCADE_HOME"]:
        seed = int(sys.argv[2]) if sys.argv[2:] else 0
        driver = DawdlingDriver(seed=seed, size=(960, 540))
        monkey.rampage(driver, int(sys.argv[1]), seed, burst=40)
        print("skipped frames:", dict(driver.skipped.most_common()))
        driver.close()
