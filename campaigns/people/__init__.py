"""Who sits in each seat: codes, seating, rosters and coups."""
