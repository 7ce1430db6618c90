"""Posting a campaign's news to its channels."""
