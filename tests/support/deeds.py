"""What a game sees in a few moves from any position."""


def states_after(state, moves):
    states = [state]
    for move in moves:
        states.append(states[-1].play(move))
    return states


def deeds(game, state, moves, side=0):
    """The size of each thing that the last move did for a side, by its key."""
    seen = game.deeds_of_move(states_after(state, moves))
    return {deed.kind.key: deed.size for deed in seen if deed.side == side and deed.size > 0}
