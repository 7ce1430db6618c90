"""Table games. Each package here that has a `GAME` is found by itself; none imports Django."""
