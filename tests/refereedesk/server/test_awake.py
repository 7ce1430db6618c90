from types import SimpleNamespace

from wakepy import modecount

from refereedesk.server import awake


def test_the_machine_is_held_awake_from_a_short_turn_until_a_while_after(site, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    held = []

    def sleep(seconds):
        held.append(modecount())
        if len(held) == 3:
            war.do("referee", "pause")

    monkeypatch.setattr(awake, "time", SimpleNamespace(sleep=sleep, monotonic=lambda: len(held)))
    monkeypatch.setattr(awake, "LINGER_SECONDS", 2)
    site.small_war(turn_seconds=86_400)
    awake.hold_while_needed()
    assert held == []
    war = site.small_war()
    awake.hold_while_needed()
    assert (held, modecount()) == ([1, 1, 1, 1], 0)
