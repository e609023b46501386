"""The rules, run once for each situation that they can tell apart.

A moment of a fight is packed into one integer (`packing`). A step is run on it with every read noted
(`tracing`), and its result is kept under just the bits that it read (`machine`). Whole actions are kept the
same way (`spreads`). Nothing here restates a rule.
"""
