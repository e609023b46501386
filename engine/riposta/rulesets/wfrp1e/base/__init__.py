"""The base game. Each method of `BaseRules` is a point at which a house rule may differ from it."""
