"""The version, the credits, the licences, and where the player's files are."""

from math import inf

from pygame import Rect

from game.core.i18n import Text, lazy, tr
from game.core.release import VERSION, is_bundled
from game.storage.crash_log import log_path
from game.storage.files import INSTALL_DIR, home
from scenes.framework.scene import Scene
from scenes.graphics import colours, text
from scenes.graphics.sprites.logo import Logo

_CREDITS = (
    lazy("All pictures, sounds and music are made by the game's own code."),
    lazy(
        "Paper Soccer's ranks and puzzle run come from games that people played on kurnik.pl (PlayOK), "
        "as collected in slunzok/papersoccer-scripts (MIT licence)."
    ),
)
_LICENCES = (
    lazy("The fonts Pangolin, Cuprum and Noto Sans are under the SIL Open Font License."),
    lazy(
        "The game runs on Python, SDL, NumPy, FreeType and other free software. "
        "Some of it, such as pygame-ce and zeroconf, is under the GNU LGPL."
    ),
)
_HEADING, _PATH_SIZE = 50, 20


class AboutScene(Scene):
    def paint(self) -> None:
        super().paint()
        rect = self.viewport.rect
        self.index_card(rect(36, 24, 380, 372))
        Logo(self.theme, rect(56, 48, 340, 220), age=inf).draw(self.backdrop)
        self.write(self.theme.source.tagline, rect(56, 276, 340, 52), 20, colours.FAINT, across=0.5)
        self.write(tr("Version {version}", version=VERSION), rect(56, 334, 340, 44), 32, across=0.5)
        self._paragraphs(tr("Thank you"), _CREDITS, top=24)
        self._paragraphs(tr("Licences"), _LICENCES, top=218)
        self._places()

    def build(self) -> None:
        self.button("back", tr("Back"), self.viewport.rect(1004, 622, 240, 54), self.back, colours.GREEN_NOTE)

    def _card(self, heading: Text, left: int, top: int, height: int) -> None:
        rect = self.viewport.rect
        self.index_card(rect(left, top, 1244 - left, height), heading=_HEADING)
        self.write(heading, rect(left + 20, top + 4, 600, _HEADING - 6), 30)

    def _paragraphs(self, heading: Text, paragraphs: tuple[Text, Text], top: int) -> None:
        """A short one and a long one."""
        self._card(heading, 436, top, 178)
        for words, down, height in zip(paragraphs, (54, 100), (46, 72), strict=True):
            self.write(words, self.viewport.rect(456, top + down, 768, height), 22)

    def _places(self) -> None:
        places = [(tr("Your matches, levels and settings"), home()), (tr("The log of a crash"), log_path())]
        if is_bundled():
            places.append((tr("The licences in full"), INSTALL_DIR / "NOTICES.txt"))
        self._card(tr("Where things are"), 36, 412, 194)
        rect, height = self.viewport.rect, 138 / len(places)
        for row, (label, path) in enumerate(places):
            top = 414 + _HEADING + row * height
            self.write(label, rect(56, top, 370, height), 22)
            self._write_path(str(path.absolute()), rect(456, top, 768, height))

    def _write_path(self, path: str, box: Rect) -> None:
        """One that two lines cannot hold loses its beginning, which says least."""
        theme, pixels, shown = self.theme, self.viewport.px(text.SMALLEST), path
        width = text.font(theme, pixels).width  # far quicker than wrapping
        while width(shown) > 2 * box.width or len(text.wrap(theme, shown, pixels, box.width)) > 2:
            shown = "…" + shown[8:]
        self.write(shown, box, _PATH_SIZE, colours.BLUE)
