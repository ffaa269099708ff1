"""What a theme's world is made of."""

from scenes.materials.chalk import Chalk
from scenes.materials.material import Material
from scenes.materials.neon import Neon
from scenes.materials.stationery import Stationery
from scenes.ui.look import LOOK

_MATERIALS: dict[str, Material] = {"paper": Stationery(), "chalk": Chalk(), "neon": Neon()}


def material() -> Material:
    return _MATERIALS[LOOK.theme.style.material]
