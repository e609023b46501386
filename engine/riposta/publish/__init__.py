"""Builds the rulebook and the Foundry module. It is never shipped to the browser."""
