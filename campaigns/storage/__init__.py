"""Reading and writing campaigns, in every format that a release has stored."""
