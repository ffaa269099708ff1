import pytest


@pytest.fixture
def online(arcade, room):
    """An AppDriver whose every frame lets the room's peers run too."""

    def launch(**kwargs):
        driver = arcade(**kwargs)
        frame = driver.app.frame
        driver.app.frame = lambda seconds: (frame(seconds), room.tick())
        return driver

    return launch
