"""These sockets have no script behind them, so whatever stops, the server has stopped."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.events import post_form
from tests.support.tabs import device, hear, tab


@pytest.mark.parametrize("only_a_warlord", [False, True])
def test_signing_out_ends_that_browsers_sockets_and_no_other_devices(served, only_a_warlord):
    war = served.small_war()
    leaver, other = (device(war, "red-overlord", "red-1") for _ in range(2))
    with tab(war, leaver, "red-overlord") as left, tab(war, other, "red-overlord") as stays:
        hear(left), hear(stays)
        post_form(leaver, war.address("red-1", "only") if only_a_warlord else "/sign-out/")
        war.ring()
        assert hear(left) == {"goto": "/"}
        with pytest.raises(ConnectionClosed):
            hear(left)
        assert "html" in hear(stays)


def test_the_seat_that_is_kept_goes_on(served):
    war = served.small_war()
    phone = device(war, "red-overlord", "red-1")
    with tab(war, phone, "red-1") as kept:
        hear(kept)
        post_form(phone, war.address("red-1", "only"))
        war.ring()
        assert "html" in hear(kept)


def test_a_socket_dialled_during_a_sign_out_gets_nothing_until_the_code_is_typed_again(served):
    war = served.small_war()
    phone, before = device(war, "war-room"), served.client()
    before.cookies.update(phone.cookies)
    post_form(phone, "/sign-out/")
    with tab(war, before, "war-room") as late:
        assert hear(late) == {"goto": "/"}
    phone.get(f"/join/{war.codes['war-room']}")
    with tab(war, phone, "war-room") as again:
        assert "html" in hear(again)
