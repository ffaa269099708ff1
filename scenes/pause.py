"""The pause menu, and the question that it asks before a match is given up."""

from collections.abc import Callable

from game.state import SIDES
from scenes.driver import Driver
from scenes.input.actions import Action, Do
from scenes.rules import RulesScene
from scenes.scene import Leave, Open, Overlay, Scene
from scenes.sprites import paper
from scenes.stage import Stage
from scenes.ui import colours, text


class PauseScene(Overlay):
    def __init__(self, stage: Stage, under: Scene, driver: Driver) -> None:
        super().__init__(stage, under)
        self._driver = driver
        self._question: tuple[str, str, Callable[[], None]] | None = None
        self._returned: int | None = None

    def message(self) -> str:
        """What there is to say about pads."""
        if away := self.stage.devices.seating.away:
            return f"{SIDES[min(away)]}’s pad is unplugged. Plug it in, or play on without it."
        return "" if self._returned is None else f"{SIDES[self._returned]}’s pad is back."

    def paint(self) -> None:
        super().paint()
        self._dimmed = self.backdrop

    def build(self) -> None:
        self.backdrop = self._dimmed.copy()
        if self._question:
            self._build_question(*self._question)
        else:
            self._build_menu()

    def _build_menu(self) -> None:
        stage, frame, message = self.stage, self.frame, self.message()
        entries = [
            ("Resume", "", self.back, colours.GREEN_NOTE),
            ("Rules", "", self._open_rules, colours.YELLOW_NOTE),
            ("Sound", ": off" if stage.speaker.muted else ": on", self._toggle_sound, colours.BLUE_NOTE),
            (
                "Full screen",
                ": on" if stage.window.full_screen else ": off",
                self._toggle_screen,
                colours.BLUE_NOTE,
            ),
        ]
        if self._resigner() is not None:
            entries.append(("Resign", "", self._ask_to_resign, colours.PINK_NOTE))
        entries.append(("Main menu", "", self._ask_to_leave, colours.PINK_NOTE))
        head = 160 if message else 100
        top = 345 - (height := head + 68 * len(entries) + 10) / 2
        self._card("Paused", top, height)
        text.write(
            self.backdrop, message, frame.rect(450, top + 84, 380, 62), 22, frame.scale, colours.WARNING, 0.5
        )
        for index, (name, value, command, colour) in enumerate(entries):
            self.button(
                name + value, frame.rect(490, top + head + 68 * index, 300, 52), command, colour, name
            )

    def _build_question(self, heading: str, sentence: str, agree: Callable[[], None]) -> None:
        frame = self.frame
        self._card(heading, 210, 270)
        text.write(self.backdrop, sentence, frame.rect(450, 296, 380, 84), 24, frame.scale, across=0.5)
        self.button("No", frame.rect(456, 398, 170, 54), self.back, colours.GREEN_NOTE)
        self.button("Yes", frame.rect(654, 398, 170, 54), agree, colours.PINK_NOTE)

    def _card(self, heading: str, top: float, height: float) -> None:
        frame = self.frame
        card = frame.rect(425, top, 430, height)
        paper.index_card(self.backdrop, card, frame.scale, heading=76)
        paper.tape(self.backdrop, card.midtop, frame.scale)
        text.write(self.backdrop, heading, frame.rect(445, top + 16, 390, 56), 42, frame.scale, across=0.5)

    def handle(self, action: Action) -> None:
        if action.do in (Do.PLUGGED, Do.UNPLUGGED):
            self._returned, self.stale = action.seat, True
        elif action.do is Do.PAUSE:
            self.back()
        else:
            super().handle(action)

    def back(self) -> None:
        if self._question:
            self._question, self.stale = None, True
        else:
            self.stage.devices.seating.away.clear()
            super().back()

    def _open_rules(self) -> None:
        self.ask(Open(RulesScene(self.stage, self, self._driver.match.level)))

    def _toggle_sound(self) -> None:
        self.stage.toggle_sound()
        self.stale = True

    def _toggle_screen(self) -> None:
        self.stage.window.toggle_full_screen()
        self.stale = True

    def _resigner(self) -> int | None:
        """The person to move, or else the only one playing."""
        match = self._driver.match
        people = [index for index, seat in enumerate(match.seats) if seat.human]
        if match.outcome or not people:
            return None
        return match.state.player if match.state.player in people else people[0]

    def _ask_to_resign(self) -> None:
        player = self._resigner() or 0

        def resign() -> None:
            self._driver.resign(player)
            self.ask(Leave.BACK)

        self._put("Resign?", f"{SIDES[player]} gives up, and {SIDES[1 - player]} wins.", resign)

    def _ask_to_leave(self) -> None:
        match = self._driver.match
        if match.moves and self._resigner() is not None:
            self._put(
                "Leave the match?",
                "It is not finished, and will not be kept.",
                lambda: self.ask(Leave.TO_TITLE),
            )
        else:
            self.ask(Leave.TO_TITLE)

    def _put(self, heading: str, sentence: str, agree: Callable[[], None]) -> None:
        self._question, self.stale, self.focus.name = (heading, sentence, agree), True, "No"
