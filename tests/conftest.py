import ctypes
import gc
import os
import socket
import sys
from concurrent.futures import wait
from types import SimpleNamespace
from unittest.mock import patch

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
os.environ["SDL_PREFERRED_LOCALES"] = "en"  # whatever this machine's language is
os.environ["PAPER_ARCADE_INTERFACE"] = "127.0.0.1"  # no test listens or announces beyond loopback

import pytest

from tests.support.clock import steady_clock  # noqa: F401 (a fixture)


def pytest_sessionstart():
    if sys.platform == "win32":  # or a child would start wine's desktop, which then holds its pipes open
        ctypes.windll.user32.GetDesktopWindow()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or touches the real user's folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PAPER_ARCADE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="module")
def modules_frozen():
    """As at a launch, or the collection after each closed screen would go through all that is loaded."""
    gc.collect()
    gc.freeze()


def only_loopback(host, *args, look_up=socket.getaddrinfo, **kwargs):
    if host not in ("127.0.0.1", "::1", "localhost"):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
    return look_up(host, *args, **kwargs)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Whatever address a test types, random presses included, nothing but loopback is looked up or called."""
    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)


@pytest.fixture(autouse=True)
def without_master(request, monkeypatch):
    """Hints and reviews do not wait for the compiler, except in tests with the marker `master`."""
    if not request.node.get_closest_marker("master"):
        monkeypatch.setattr("game.paper_soccer.master.installed", lambda: False)


def saved_at_once(save):
    def save_and_wait(file):
        save(file)
        if file._writer:
            wait(file._writer._jobs.values())

    return save_and_wait


@pytest.fixture(scope="session")
def shared_theme():
    """As `Theme`, but equal themes are one object, so that cached pictures outlast a test."""
    from scenes.graphics.theme import Theme

    made = []

    def theme(*args):
        made.append(new := Theme(*args))
        return next(old for old in made if old.same_as(new))

    return theme


@pytest.fixture(scope="session")
def remembered_stroke():
    """As `pencil.stroke`, which depends only on its arguments and is a quarter of the cost of a screen."""
    from scenes.graphics import pencil

    stroke, drawn = pencil.stroke, {}

    def remembered(theme, points, pen, seed=0):
        look = theme.style.wobble, theme.style.grain, theme.style.glow, *theme[pen.colour]
        key = look, pen.width, pen.double, seed, *map(tuple, points)
        if key not in drawn:
            drawn[key] = stroke(theme, points, pen, seed)
        return drawn[key]._make(part.copy() for part in drawn[key])

    return remembered


def how_workers_start():
    from game.cpu import worker

    return worker.Worker.start, worker._serve


@pytest.fixture(scope="session")
def shared_worker():
    """Starting the CPU's process is slow, so each test's first window borrows this one."""
    from game.cpu.worker import Worker

    worker = Worker()
    worker.started_by = how_workers_start()
    yield worker
    worker.close()


@pytest.fixture
def arcade(monkeypatch, request, remembered_stroke, shared_theme, shared_worker):
    """Opens the real window on SDL's dummy driver; see `AppDriver` for the arguments."""
    from game.cpu.worker import Worker
    from game.settings.shared_file import SharedFile
    from tests.support.app_driver import AppDriver

    # Or a busy machine would shift what a frame shows.
    monkeypatch.setattr("scenes.match.controller.DISK_PATIENCE", 10)
    monkeypatch.setattr(SharedFile, "save", saved_at_once(SharedFile.save))
    # Or its lobby would list the hosts of a test that runs beside it.
    monkeypatch.setattr("game.net.discovery._SERVICE", f"_test-{os.getpid()}._udp.local.")
    monkeypatch.setattr("scenes.graphics.pencil.stroke", remembered_stroke)
    if not {"pseudo_language", "no_text_is_cut"} & set(request.fixturenames):  # these watch all drawing
        monkeypatch.setattr("scenes.framework.context.Theme", shared_theme)
    unlent = [] if request.node.get_closest_marker("master") else [shared_worker]

    def worker():
        """A running process would not notice that a test has patched how one starts."""
        return unlent.pop() if unlent and how_workers_start() == shared_worker.started_by else Worker()

    monkeypatch.setattr("scenes.framework.context.cpu_worker", SimpleNamespace(Worker=worker))
    opened = []

    def launch(*args, driver=AppDriver, **kwargs):
        opened.append(driver(*args, **kwargs))
        return opened[-1]

    yield launch
    with patch.object(shared_worker, "close", shared_worker.cancel):
        for driver in opened:
            driver.close()


@pytest.fixture
def no_text_is_cut(monkeypatch):
    from scenes.graphics import text

    def fail(lines, room):
        raise AssertionError(f"no room for {lines}")

    monkeypatch.setattr(text, "shorten", fail)


@pytest.fixture
def room():
    from tests.support.net_fixtures import Room

    room = Room()
    yield room
    room.close()


@pytest.fixture
def pseudo_language(monkeypatch):
    """Turns the pseudo-language on, and collects every line of text that is drawn."""
    from game.core.i18n import Text, use_translations
    from scenes.graphics import text
    from tests.support.pseudo_language import PseudoLanguage

    language, draw = PseudoLanguage(), text.line

    def line(*arguments):
        language.drawn.update(str(one) for one in arguments if isinstance(one, Text))
        return draw(*arguments)

    monkeypatch.setattr(text, "line", line)
    use_translations(language)
    yield language
    use_translations()
