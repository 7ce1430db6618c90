"""The pages that need no code."""
