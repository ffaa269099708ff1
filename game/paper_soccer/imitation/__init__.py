"""A network that predicts the steps of people of a given rating, under the bounce rules.

Its modules need numpy, so only a process that is about to choose a turn imports them.
"""
