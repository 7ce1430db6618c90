"""Fair homelands on any map: proposed from its borders, and then tried by the report's bots."""
