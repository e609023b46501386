"""The house rules. Each switch is a layer that overrides what it changes of the base game, and no more."""
