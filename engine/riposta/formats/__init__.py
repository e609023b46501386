"""Reading, validating and writing files: our own, and those of other tabletops."""
