"""The rules can be imported under either of their names, and importing does no work."""

import subprocess
import sys

from game.storage.files import INSTALL_DIR


def run(script, folder):
    subprocess.run([sys.executable, "-c", script], cwd=folder, check=True)


def test_the_installed_name_needs_no_pygame_and_leaves_a_users_own_game_module_alone(tmp_path):
    (tmp_path / "game.py").write_text("MINE = True", "utf-8")
    script = """
import importlib, pkgutil, sys
path = list(sys.path)
import game, paper_arcade.game as rules
assert rules.new_game("paper-grid").moves()
for module in pkgutil.walk_packages(rules.__path__, "paper_arcade.game."):
    if ".master." not in module.name:
        importlib.import_module(module.name)
assert game.MINE and sys.path == path and "pygame" not in sys.modules
"""
    run(script, tmp_path)


def test_no_module_reads_a_file_of_ours_when_it_is_imported():
    script = """
import importlib, os, pkgutil, sys
ours = tuple(map(os.path.abspath, ("assets", "levels", os.environ["PAPER_ARCADE_HOME"])))
opened, reads = [], ("open", "os.listdir", "os.scandir")
sys.addaudithook(lambda event, args: event in reads and opened.append(str(args[0])))
for package in ("game", "scenes"):
    for module in pkgutil.walk_packages([package], f"{package}."):
        if ".master." not in module.name:
            importlib.import_module(module.name)
assert opened and not [path for path in opened if path.startswith(ours)]
"""
    run(script, INSTALL_DIR)
