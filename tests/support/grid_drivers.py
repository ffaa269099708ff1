"""Paper Grid moves made through the ring, each with one device alone."""

from msgspec.structs import replace

from scenes.boards.paper_grid.input.ring import BEARINGS
from scenes.boards.paper_grid.input.selection import KEYS
from scenes.input.actions import ARROWS
from tests.support.input_drivers import Keys, Mouse

_STEPS = ARROWS[::2]
_JUMPS = (1, -1)


def place_of(driver, name):
    board = driver.scene.board
    return board.geometry.at(board.state.field.terrain.squares[name])


def place_in_ring(driver, kind):
    board = driver.scene.board
    return board.controls.ring.layout(board.geometry, board.controls.page).places[kind]


def route(board, square, jumps=True):
    """The fewest presses that take the cursor to a square: nudges, and 1 or -1 for a jump."""
    selection = board.controls.selection
    queue, seen = [(selection.square, [])], {selection.square}
    for here, presses in queue:
        if here == square:
            return presses
        start = here or board.state.field.terrain.flags[selection.player]
        ends = {step: board.geometry.nudged(start, step) for step in _STEPS}
        for step in _JUMPS if jumps else ():
            (trial := replace(selection, square=here)).jump(board.state, step)
            ends[step] = trial.square
        for press, end in ends.items():
            if end not in seen:
                seen.add(end)
                queue.append((end, [*presses, press]))
    raise AssertionError("the cursor cannot get there")


def walk(device, name, jumps=True):
    board = device.driver.scene.board
    for press in route(board, board.state.field.terrain.squares[name], jumps):
        device.cycle(press) if press in _JUMPS else device.aim(*press)


def play_with(device, move):
    """Play a move, and return how many drags or presses it took once the cursor was there."""
    driver, (kind, name) = device.driver, move.split("@")
    driver.look()
    if isinstance(device, Mouse):
        driver.drag(place_of(driver, name), lambda: place_in_ring(driver, kind))
        return 1
    walk(device, name)
    device.hold_confirm(True)
    ring, presses = driver.scene.board.controls.ring, 2
    if ring.aimed == kind:
        device.hold_confirm(False)
        device.confirm()
    elif isinstance(device, Keys) and BEARINGS[kind] % 90:
        device.hold_confirm(False)
        driver.type(next(key for key in KEYS if KEYS[key] == kind))
    else:
        device.aim(*ARROWS[round(BEARINGS[kind] / 45)])
        if ring.aimed != kind:
            device.aim(*ARROWS[round(BEARINGS[kind] / 45)])
            presses += 1
        device.hold_confirm(False)
    return presses
