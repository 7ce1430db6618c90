"""Daphne and ASGI, and the one-process server of a laptop."""
