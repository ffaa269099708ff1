"""The materials that a theme can choose from: paper, chalk and neon."""

from scenes.graphics.materials.chalk import Chalk
from scenes.graphics.materials.material import Material
from scenes.graphics.materials.neon import Neon
from scenes.graphics.materials.stationery import Stationery
from scenes.graphics.theme import Theme

_MATERIALS: dict[str, type[Material]] = {"paper": Stationery, "chalk": Chalk, "neon": Neon}


def material(theme: Theme) -> Material:
    return _MATERIALS[theme.style.material](theme)
