"""What goes into a bundle. `.ci/run` also builds one and plays it."""

import pytest

from bundling import CHECKOUT, contents, notices


def test_a_bundle_has_every_file_that_the_wheel_has():
    bundled = {CHECKOUT / source for source, _ in contents.data_files()}
    for pattern in ("levels/**/*.toml", "assets/themes/**/*.*", "assets/*/*.npz", "assets/locale/*.mo"):
        assert set() < set(CHECKOUT.glob(pattern)) <= bundled
    assert {"scenes.network.lobby", "scenes.app.bench.frames", "game.registry"} < set(contents.own_modules())


def test_a_native_library_without_a_notice_stops_the_build():
    known = ["pygame_ce.libs/libSDL2_ttf-2-284e37d6.0.so.0", "libcrypto-3.dll", "pygame/.dylibs/libz.1.dylib"]
    assert notices.uncovered([*known, "libzstd.so.1"]) == ["libzstd.so.1"]
    with pytest.raises(SystemExit, match="no notice for libreadline"):
        notices.gather([], [("libreadline.so.8", "", "BINARY")])


def test_the_notices_hold_the_licence_of_each_wheel_that_gave_a_file():
    import zeroconf

    text = notices.gather([("zeroconf", zeroconf.__file__, "PYMODULE")], [])
    assert "\nzeroconf 0." in text and "\ntomlkit " not in text
    for words in ("GNU LESSER GENERAL PUBLIC LICENSE", "SIL OPEN FONT LICENSE", "Python Software Foundation"):
        assert words in text
