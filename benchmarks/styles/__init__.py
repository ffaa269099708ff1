"""What tells a bold rank from a careful one: a module for each game, which benchmarks/ranks.py reads."""
