"""The pages that every seat has."""
