"""One axis of a stick, a wheel or a pedal, counted from where it rests."""

_CENTRE, _HALF, _RIM = 0.1, 0.5, 0.85
_TREMBLE = 0.06

_SETTLING_SECONDS = 0.3
"""An axis that stays still this long, short of half way, rests there."""
_STUCK_SECONDS = 4.0
"""So does one that stays still this long further out, but for a pad's stick that is held against its rim."""
_FLICK_SECONDS = 0.6


class Axis:
    """All between the centre and the rest is no tilt, so letting go of a stick that was held is no push."""

    def __init__(self, value: float, springs_back: bool) -> None:
        """`springs_back` says that it is known to be a pad's stick."""
        self._value = self._rest = self._still_at = value
        self._still_since = 0.0
        self._springs_back = springs_back
        self._readings: int | None = 0
        """How many have come, until the first of them has been used."""
        self._has_moved = springs_back
        self._jump: tuple[float, float] | None = None
        """Where its first move began, and when, if that was a jump."""
        self._flick = 0.0

    def move(self, value: float, now: float) -> None:
        if self._readings is not None:
            self._readings += 1
            if self._readings == 2:  # SDL holds back an axis's first value, and sends it with its first move
                self._rest = max(self._rest, self._value, key=abs)
        self._watch_first_move(value, now)
        if abs(value - self._still_at) > _TREMBLE:
            self._still_at, self._still_since = value, now
        self._value = value

    def _watch_first_move(self, value: float, now: float) -> None:
        """On an unknown device, a jump is a pedal's late first reading, unless it comes straight back."""
        if not self._has_moved and min(abs(value - self._rest), abs(value)) > _CENTRE:
            self._has_moved = True
            if min(abs(value - self._value), abs(value)) > _HALF:
                self._jump, self._rest = (self._rest, now), value
        elif self._jump and abs(value - self._jump[0]) <= _CENTRE:
            if now - self._jump[1] < _FLICK_SECONDS:
                self._flick, self._rest = self._rest, value
            self._jump = None

    def read(self) -> float:
        """The tilt, from -1 to 1."""
        if self._readings:
            self._readings = None
        flick, self._flick = self._flick, 0.0
        start = max(0, self._rest) if self._value > 0 else max(0, -self._rest)
        tilt = max(0, abs(self._value) - start) / max(1 - start, _HALF)
        return flick or (tilt if self._value > 0 else -tilt)

    def settle(self, now: float, push: float) -> None:
        """Learn where it rests. `push` is how far its whole stick is tilted."""
        still = now - self._still_since
        pedal = not self._springs_back and abs(self._rest) > _HALF  # a foot may well stop half way
        if push < _HALF:
            rests = still > _SETTLING_SECONDS and abs(self._value) < (_CENTRE if pedal else _HALF)
        else:
            rests = still > _STUCK_SECONDS and not (self._springs_back and push > _RIM)
        if rests:
            self._rest = self._value
