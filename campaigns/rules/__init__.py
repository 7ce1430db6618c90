"""The rules of the campaign: pure functions on immutable values."""
