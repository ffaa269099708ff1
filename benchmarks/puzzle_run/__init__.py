"""Draws Paper Soccer's puzzle run from PlayOK's rated games.

python -m benchmarks.puzzle_run
"""
