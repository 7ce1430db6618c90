"""Keeps a fuzzed channel's address from being looked up, or accepted: only loopback is known."""

from campaigns import channel_addresses


def look_up(host):
    if host == "127.0.0.1":
        return [host]
    raise OSError("Tests look up no names.")


def install():
    channel_addresses.look_up = look_up
