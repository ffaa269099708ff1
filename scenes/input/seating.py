"""Which device plays for which seat.

A pad has the seats that it took on the join page, or claims a free one with its first press.
It may also play a seat that no other device has touched, so two people can pass one pad.
The mouse and the keyboard play for whoever is to move.
"""

from collections.abc import Mapping, Sequence

from scenes.input.actions import Device


class Seating:
    def __init__(self, people: Sequence[int] = (), devices: Mapping[int, Device] = {}) -> None:
        self._people = list(people)
        self.to_move = 0
        self.pads = {seat: device for seat, device in devices.items() if device.kind == "pad"}
        self.away: dict[int, Device] = {}
        """The seats whose pads have been unplugged."""
        self._on_mouse_or_keys = devices.keys() - self.pads

    def seat_of(self, device: Device, claim: bool) -> int | None:
        """The seat that `device` plays for now. With `claim`, it takes that seat if it is free."""
        due = self.to_move if self.to_move in self._people else None
        if device.kind != "pad":
            if claim and due is not None:
                self._on_mouse_or_keys.add(due)
            return due
        own = next((seat for seat, pad in self.pads.items() if pad == device), None)
        if own is None:
            free = [seat for seat in self._people if seat not in self.pads]
            if not free:  # a person alone may change pads
                free = self._people if len(self._people) == 1 else []
            own = due if due in free else next(iter(free), None)
            if own is not None and claim:
                self.pads[own] = device
                self.away.pop(own, None)
            return own
        return due if due is not None and self.speaks_for(device, [due]) else own

    def speaks_for(self, device: Device, seats: Sequence[int]) -> bool:
        """Whether `device` may decide for one of these people, whoever is to move. Or there are none."""
        if device.kind != "pad" or len(self._people) == 1 or not seats:
            return True
        return any(self.pads.get(seat) == device or self._untouched(seat) for seat in seats)

    def _untouched(self, seat: int) -> bool:
        return seat not in self.pads and seat not in self._on_mouse_or_keys

    def unplug(self, device: Device) -> int | None:
        """Keep the pad's seats for it, and return the first."""
        seats = [seat for seat, pad in self.pads.items() if pad == device]
        self.away |= {seat: self.pads.pop(seat) for seat in seats}
        return min(seats, default=None)

    def plug(self, device: Device) -> int | None:
        """Give a returning pad its seat, or else any seat that waits for one."""
        if not self.away:
            return None
        seat = max(self.away, key=lambda waiting: self.away[waiting].model == device.model)
        for theirs in [waiting for waiting, pad in self.away.items() if pad == self.away[seat]]:
            del self.away[theirs]
            self.pads[theirs] = device
        return seat

    def with_sides_changed(self) -> "Seating":
        changed = Seating(sorted(seat ^ 1 for seat in self._people))
        changed.pads = {seat ^ 1: pad for seat, pad in self.pads.items()}
        changed._on_mouse_or_keys = {seat ^ 1 for seat in self._on_mouse_or_keys}
        return changed
