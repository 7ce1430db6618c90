"""The rules of the Battle Room: pure functions from one `War` to the next."""
