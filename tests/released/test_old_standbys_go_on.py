"""The frozen war is paused in turn 2 of 3, and green 2 has an order to move to Mossdale."""

import socket

import pytest

from tests.released import folders
from tests.support.events import post_form
from tests.support.processes import free_port
from tests.support.waiting import eventually

pytestmark = [pytest.mark.server, pytest.mark.parametrize("release", folders.WITH_FOLDERS)]


class Pair:
    def __init__(self, release, how, scratch):
        self.release, self.how, self.scratch, self.port = release, how, scratch, free_port()
        said = folders.said(release, how)
        self.keys, self.addresses = said["war"], (said["address"], f"127.0.0.1:{self.port}")

    def first(self):
        return folders.opened(self.release, f"{self.how}-first", self.scratch, self.addresses)

    def second(self, origin):
        name, verb = f"{self.how}-second", ["standby", origin, self.keys["codes"]["referee"]]
        return folders.opened(
            self.release, name, self.scratch, self.addresses, self.port, verb=verb
        )

    def war(self, server):
        return folders.event(server, self.keys)


def take_over(standby):
    organiser = standby.site.client(standby.site.organiser)
    assert post_form(organiser, "/organiser/standby/").status_code == 302


def ring(war):
    """Gives where green 2 and red 2 then stand."""
    war.ring()
    desk = war.briefing()
    assert (desk["turn"], desk["timeline"]) == (3, 2)
    return desk["positions"]["green-2"], desk["positions"]["red-2"]


def test_an_upgraded_pair_goes_on_following(release, tmp_path):
    pair = Pair(release, "following", tmp_path)
    with pair.first() as first, pair.second(first.site.url) as second:
        war = pair.war(first)
        eventually(lambda: war.briefing()["moved"] is None, "the standby to say that it follows")
        war.order("red-2", "move", "rustmoor")
        take_over(second)
        assert ring(pair.war(second)) == ("mossdale", "rustmoor")
        assert war.refused("red-2", "order", turn=2, command="stand") == (409, "war_moved")


def test_an_old_copy_is_taken_over_with_the_first_server_dead(release, tmp_path):
    pair = Pair(release, "following", tmp_path)
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        with pair.second(f"http://127.0.0.1:{dead.getsockname()[1]}") as second:
            take_over(second)
            assert ring(pair.war(second)) == ("mossdale", "redkeep")


def test_a_war_that_was_taken_over_stays_on_the_standby(release, tmp_path):
    """Red 2 was given its order there, after the takeover."""
    pair = Pair(release, "taken-over", tmp_path)
    with pair.first() as first, pair.second(first.site.url) as second:
        assert ring(pair.war(second)) == ("mossdale", "rustmoor")
        war = pair.war(first)
        assert war.refused("red-2", "order", turn=2, command="stand") == (409, "war_moved")
        assert war.briefing()["moved"]["address"] == second.site.url
