"""Maps that other programs made. `kinds` and `choices` load nothing large, but the rest do."""
