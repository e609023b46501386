"""Exact odds, best play and simulation, all from the code that plays the rules. It names no game."""
