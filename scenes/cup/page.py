"""A cup as a page that fills up: the road through its rounds, and the card of the chosen one."""

from functools import partial
from random import Random

import pygame
from pygame import Surface, Vector2

from game.core.i18n import lazy, tr, trn
from game.cup.cup import STARS, Star
from game.cup.standing import MOST_SKIPPED, Standing
from game.match.cups import Cup, Round
from scenes.cup.footer import Footer
from scenes.cup.map import STAR, CupMap
from scenes.cup.round_card import RoundCard
from scenes.cup.victory import VictoryScene
from scenes.framework.context import Context
from scenes.framework.routes import ToCup, ToRound
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.flourishes import Flourishes, Scrap
from scenes.graphics.sprites.trophy import GOLD, star
from scenes.graphics.surfaces import fade
from scenes.graphics.timeline import Timeline, smooth
from scenes.input.actions import Action, ActionKind
from scenes.learning.invitation import play_or_learn
from scenes.ui import legend

_STAR_SECONDS, _ROLL_SECONDS = 0.34, 1.1


class CupScene(Scene):
    """`standing` is what the page shows. It catches up with the player's progress one star at a time."""

    ignores_double_press = True
    legend = legend.joined([legend.MENU, {"mouse": (), "keys": (), "pad": (("LB RB", lazy("round")),)}])

    def __init__(self, context: Context, cup: Cup, chosen: Round | None = None, lifts: bool = False) -> None:
        super().__init__(context)
        self.cup, self._lifts = cup, lifts
        self._timeline = Timeline()
        self._falling: tuple[Round, Star, float] | None = None
        self._rolled = 0.0
        """How much of the way to its next place the ball has gone."""
        self._take_standing()
        self._choose(chosen if chosen and chosen in self.standing.rounds else self.standing.next_round)

    def _take_standing(self) -> None:
        """That of the chosen name, without the stars that this page has yet to show."""
        progress = self.context.progress
        self._name, self.standing = progress.name, Standing.of(self.cup, progress.player)
        for round in self.standing.rounds:
            unseen = progress.unseen_stars.get((self._name, round.key), frozenset())
            self.standing = self.standing.with_stars(round, self.standing.stars[round.key] - unseen)
        self._reached = self.standing
        """The standing as it was when the ball last came to rest."""

    def _choose(self, round: Round) -> None:
        self.chosen, self.focus.key, self.stale = round, round.key, True

    def paint(self) -> None:
        super().paint()
        theme, viewport = self.theme, self.viewport
        paper.page(theme, self.backdrop, viewport.rect(20, 14, 912, 664), viewport.scale)
        used = self.write(self.cup.title, viewport.rect(214, 24, 320, 60), 46)
        paper.highlight(theme, self.backdrop, used.inflate(viewport.px(24), -viewport.px(6)))
        rule = trn(
            "Losing costs nothing, and you may skip up to {count} round ahead.",
            "Losing costs nothing, and you may skip up to {count} rounds ahead.",
            MOST_SKIPPED,
        )
        self.write(rule, viewport.rect(566, 26, 344, 56), 20, colours.FAINT, across=1)
        self._map = CupMap(theme, self.backdrop, viewport, self.standing)
        self._card = RoundCard(theme, self.backdrop, viewport)
        self._footer = Footer(self, self.cup.game)
        self._flourishes = Flourishes(theme)
        self._refresh()

    def put_away(self) -> None:
        super().put_away()
        del self._map, self._card, self._footer

    def _refresh(self) -> None:
        self._map.show(self.standing, self._reached, self._name)
        self._card.show(self.standing, self.chosen)
        self._footer.show()

    def build(self) -> None:
        if not self._timeline.busy:
            self._catch_up()
        self._refresh()
        for round in self.standing.rounds:
            self.drawn_button(round.key, self._map.area(round), partial(self._press, round), round.title)
        if self.standing.has_cup:
            self.drawn_button("trophy", self._map.trophy_area, self._celebrate)
        if not self.standing.needed_for(self.chosen):
            words = tr("Play again") if self.standing.has_won(self.chosen) else tr("Play")
            self.button("play", words, self._card.button_place, self._play, colours.GREEN_NOTE)
        self._footer.build()
        self.button("back", tr("Back"), self.viewport.rect(78, 32, 108, 44), self.back, colours.PINK_NOTE)

    def _catch_up(self) -> None:
        """Take up another name's progress at once, and show new stars one by one."""
        progress, timeline, name = self.context.progress, self._timeline, self._name
        self._take_standing()
        if name != self._name:
            self.chosen = self.standing.next_round
        final = Standing.of(self.cup, progress.player)
        if final != self.standing:
            timeline.wait(0.45)
            for round in final.rounds:
                self._drop_stars(round, progress.unseen_stars.pop((self._name, round.key), frozenset()))
            if final.passed > self.standing.passed:
                timeline.cue(lambda: self.context.speaker.play("pencil"))
                timeline.play(_ROLL_SECONDS, self._roll)
                timeline.then(self._arrive)
        if final.has_cup and (self._lifts or not self.standing.has_cup):
            self._lifts = False
            timeline.then(self._celebrate)
        if self.context.instant:
            timeline.skip()

    def _drop_stars(self, round: Round, stars: frozenset[Star]) -> None:
        for which in sorted(stars, key=STARS.index):
            self._timeline.play(_STAR_SECONDS, partial(self._fall, round, which))
            self._timeline.then(partial(self._land, round, which))
            self._timeline.cue(partial(self._sparkle, round, which))
            self._timeline.wait(0.12)

    def _fall(self, round: Round, which: Star, part: float) -> None:
        self._falling = round, which, part

    def _land(self, round: Round, which: Star) -> None:
        self._falling = None
        self.standing = self.standing.with_stars(round, self.standing.stars[round.key] | {which})
        self._refresh()

    def _sparkle(self, round: Round, which: Star) -> None:
        self.context.speaker.play("bounce", take=4 + 3 * STARS.index(which))
        at, scale, random = self._map.star_place(round, which), self.viewport.scale, Random(which)
        angles = range(0, 0 if self.theme.reduced_motion else 360, 24)
        ways = (Vector2(random.uniform(34, 70) * scale, 0).rotate(angle) for angle in angles)
        self._flourishes.add(Scrap(at, way, GOLD, 4 * scale, random.uniform(-9, 9), life=0.7) for way in ways)

    def _roll(self, part: float) -> None:
        self._rolled = smooth(part)

    def _arrive(self) -> None:
        self._rolled, self._reached = 0, self.standing
        self._choose(self.standing.next_round)

    def _celebrate(self) -> None:
        self.open(VictoryScene(self.context, self.standing, self._name))

    def _press(self, round: Round) -> None:
        """A click chooses a round, and so do the keys and a pad as they reach it. A chosen one is played."""
        if round != self.chosen:
            self._choose(round)
        elif self.standing.needed_for(round):
            self.context.speaker.play("refuse")
        else:
            self.context.speaker.play("choose")
            self._play()

    def _play(self) -> None:
        route = ToRound(self.chosen.key)
        play_or_learn(self, self.cup.game, partial(Open, route, alone=True), then=route)

    def back(self) -> None:
        self.ask(Open(ToCup(cup=self.cup.key), instead=True))

    def handle(self, action: Action) -> None:
        if self._timeline.busy:
            if action.is_press:
                self._timeline.skip()
                self.stale = True
            return
        before = self.focus.key
        if action.kind in (ActionKind.NEXT, ActionKind.PREVIOUS) and action.device.kind == "pad":
            rounds = self.standing.rounds
            self.focus.key = rounds[(rounds.index(self.chosen) + action.step) % len(rounds)].key
            self.context.speaker.play("focus")
        else:
            super().handle(action)
        if self.focus.key != before and action.kind not in (ActionKind.POINT, ActionKind.CLICK):
            for round in self.standing.rounds:
                if round.key == self.focus.key:
                    self._choose(round)

    @reports_changes
    def update(self, seconds: float) -> None:
        self._timeline.update(seconds)
        self._flourishes.update(seconds)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        paper.highlight(self.theme, surface, self._map.captions[self.chosen.key])
        start, end = self._map.goal_of(self._reached), self._map.goal_of(self.standing)
        along = start + (end - start) * self._rolled
        if self._rolled:
            surface.blits(self._map.trail(start, int(along)))
        self._map.draw_ball(surface, along)
        if self._falling:
            self._draw_falling(surface, *self._falling)
        self._flourishes.draw(surface)

    def _draw_falling(self, surface: Surface, round: Round, which: Star, part: float) -> None:
        left = 0 if self.theme.reduced_motion else 1 - part**2
        image = star(self.theme, self.viewport.px(4 * STAR), True)
        image = pygame.transform.rotozoom(image, 100 * left, 0.25 + 0.75 * left)
        at = self._map.star_place(round, which) - (0, self.viewport.px(70) * left)
        fade(surface, image, image.get_rect(center=at), 3 * part)
