"""How fair a map is: its distances, and who wins when equal bots play on it."""
