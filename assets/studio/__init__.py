"""Makes the shipped themes' sounds and music.

python -m assets.studio
"""
