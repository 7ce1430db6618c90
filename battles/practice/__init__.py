"""Tables at which a game is played outside any campaign."""
