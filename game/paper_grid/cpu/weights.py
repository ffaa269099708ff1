"""What each feature adds to the log-odds of a win. Written by benchmarks/tune_grid.py."""

_BY_FEATURE = {
    "power": (2.40, -2.80),
    "one_plant": (-0.31, 0.46),
    "spare_one": (0.17, -0.10),
    "spare_two": (0.15, -0.23),
    "spare_four": (0.17, -0.13),
    "spare": (-0.21, 0.29),
    "can_plant": (0.27, -0.15),
    "can_grow": (0.11, -0.16),
    "no_power": (-0.64, 0.78),
    "influence": (0.19, -0.28),
    "reach": (1.00, -0.68),
    "moves_left": (0.49, -0.49),
    "separated_lead": (0.88, -0.88),
    "at_flag": (1.17, -1.20),
    "one_away": (-0.36, 0.84),
    "one_away_armed": (0.75, -0.94),
    "two_away": (-0.26, 0.33),
    "two_away_armed": (0.35, -0.34),
    "three_away": (-0.12, 0.18),
    "flag_flammable": (-0.02, -0.25),
    "fire_one_away": (1.58, -1.95),
    "fire_two_away": (0.92, -1.03),
    "at_guard": (0.63, -0.64),
    "guard_one_away": (0.22, -0.23),
    "can_guard": (0.25, -0.23),
    "can_destroy": (0.53, -0.37),
    "can_destroy_plant": (0.17, -0.30),
    "plants_in_sight": (0.07, 0.03),
    "flag_in_sight": (0.62, -0.36),
    "scramblers": (-0.30, 0.46),
    "disabled": (0.01, -0.08),
    "flag_disabled": (1.29, -1.07),
}
"""Its weight for the player to move, and for the other."""

_TEMPO = 0.22

WEIGHTS = [*(pair[side] for side in (0, 1) for pair in _BY_FEATURE.values()), _TEMPO]
