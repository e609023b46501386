"""Riposta: a rulebook that runs."""
