"""Dice, chance, modifiers, events, the fight loop and the log. It knows no rule set."""
