"""What each feature adds to the log-odds of a win. Written by benchmarks/tune_grid.py."""

_BY_FEATURE = {
    "power": (2.89, -3.18),
    "one_plant": (-0.35, 0.64),
    "spare_one": (0.07, -0.10),
    "spare_two": (0.22, -0.39),
    "spare_four": (0.34, -0.21),
    "spare": (-0.42, 0.28),
    "can_plant": (0.40, -0.47),
    "can_grow": (0.19, -0.15),
    "no_power": (-0.93, 0.62),
    "influence": (0.77, -0.81),
    "reach": (1.12, -0.84),
    "moves_left": (0.38, -0.36),
    "separated_lead": (1.33, -1.33),
    "at_flag": (1.80, -1.85),
    "one_away": (0.15, 0.57),
    "one_away_armed": (1.06, -1.25),
    "two_away": (0.13, 0.04),
    "two_away_armed": (0.34, -0.22),
    "three_away": (0.01, -0.01),
    "flag_flammable": (0.27, -0.26),
    "fire_one_away": (1.20, -0.80),
    "fire_two_away": (0.40, -0.30),
    "at_guard": (1.00, -0.80),
    "guard_one_away": (0.50, -0.40),
    "can_guard": (0.12, -0.08),
    "can_destroy": (0.48, -0.44),
    "can_destroy_plant": (0.23, -0.19),
    "plants_in_sight": (0.10, -0.12),
    "flag_in_sight": (0.98, -0.77),
    "scramblers": (-0.51, 0.70),
    "disabled": (-0.20, 0.09),
    "flag_disabled": (1.90, -2.41),
}
"""Its weight for the player to move, and for the other."""

_TEMPO = 0.30

WEIGHTS = [*(pair[side] for side in (0, 1) for pair in _BY_FEATURE.values()), _TEMPO]
