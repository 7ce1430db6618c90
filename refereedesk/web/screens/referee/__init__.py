"""The pages that only a referee has, apart from the live ones."""
