"""Maps made from a seed. Set-ups are stored by their seed, so a seed's map must never change."""

from random import Random


def generate(size: int, seed: int, blocks: int, plugs: int) -> str:
    """A square map that looks the same to both players, with about these percentages of blocks and plugs.

    Each flag has plugs in reach and room for plants, and there is always a way between the flags.
    """
    random = Random(f"{size}:{seed}")
    last = size - 1
    grid = [["."] * size for _ in range(size)]

    def put(x: int, y: int, char: str, opposite: str = "") -> None:
        grid[y][x], grid[last - y][last - x] = char, opposite or char

    def pick(choices: int) -> int:
        return int(random.random() * choices)  # the one method whose results Python keeps the same

    flag = 2 + pick(size - 4)
    kept = {(x, last) for x in range(size)} | {(x, last - 1) for x in (0, last, flag)}
    x, y = flag, last - 1
    while y >= size // 2:  # a winding lane to the middle, which the other half's lane meets
        turn = 1 + pick(size - 2) if y > size // 2 else size // 2
        kept |= {(between, y) for between in range(min(x, turn), max(x, turn) + 1)}
        x, y = turn, y - 1
    kept |= {(last - size // 2, size // 2), (last - size // 2, last - size // 2)}
    kept |= {(last - x, last - y) for x, y in kept}
    half = [(x, y) for y in range(size) for x in range(size) if (y, x) > (last - y, last - x)]
    spare = sorted((spot for spot in half if spot not in kept), key=lambda _: random.random())
    chars = "#" * round(len(half) * blocks / 100) + "o" * round(len(half) * plugs / 100)
    for (x, y), char in zip(spare, chars, strict=False):
        put(x, y, char)
    put(0, last, "o")
    put(last, last, "o")
    put(flag, last, "A", "B")
    return "\n".join(map("".join, grid))
