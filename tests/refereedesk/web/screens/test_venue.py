import pytest

from refereedesk.host import network
from refereedesk.web.screens import addresses
from tests.support.events import post_form

CHOICE = {"address": "192.168.4.7", "wifi": "<b>Town Hall</b>"}


@pytest.fixture(autouse=True)
def adapters(monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    found = {"10.8.0.2": "Bluetooth PAN", "172.20.0.5": "Ethernet", "192.168.4.7": "Wi-Fi"}
    monkeypatch.setattr(network, "adapter_names", lambda: found)
    return found


@pytest.fixture
def organiser(site):
    return site.client(site.organiser)


def test_a_real_network_comes_before_bluetooth():
    assert network.lan_addresses() == ["172.20.0.5", "192.168.4.7", "10.8.0.2"]


def test_walls_and_badges_follow_the_organisers_choice(war, organiser):
    assert post_form(organiser, "/venue/", data=CHOICE).status_code == 302
    for wall in "war-room", "battle-room":
        text = war.page(wall).text
        assert addresses.qr_code("http://192.168.4.7:80") in text
        assert "&lt;b&gt;Town Hall" in text
    assert "http://192.168.4.7:80/join/" in war.page("referee", "print/badges/").text


def test_a_choice_lapses_when_the_machine_loses_the_address(war, organiser, adapters):
    post_form(organiser, "/venue/", data=CHOICE)
    del adapters["192.168.4.7"]
    text = war.page("war-room").text
    assert "192.168.4.7" not in text
    assert "Town Hall" not in text
    assert "no longer has the address" in organiser.get("/venue/").text


def test_only_the_organiser_chooses_and_only_among_the_machines_addresses(war, organiser):
    referee = war.browser("referee")
    assert 'name="wifi"' not in referee.get("/venue/").text
    assert post_form(referee, "/venue/", data=CHOICE).status_code == 403
    for wrong in {"address": "elsewhere.test"}, {"wifi": "x" * 33}:
        assert post_form(organiser, "/venue/", data=CHOICE | wrong).status_code == 422
    assert "Town Hall" not in war.page("war-room").text
