"""The life of a turn, and what the clock does when the server is slow or away."""
