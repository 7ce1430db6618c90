"""The check alone. No name is looked up, and nothing is connected to."""

import pytest

from campaigns import channel_addresses
from campaigns.rules.errors import BadInput

PUBLIC = "93.184.215.14"


@pytest.fixture
def resolving(monkeypatch):
    def to(*addresses):
        monkeypatch.setattr(channel_addresses, "look_up", lambda host: list(addresses))

    return to


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "10.0.0.1", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1"),
        *("0.0.0.0", "224.0.0.1", "255.255.255.255", "::1", "::", "fe80::1", "fd00::1", "ff02::1"),
        *("::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "2001::1"),
    ],
)
def test_a_host_with_any_address_that_is_not_public_is_refused(resolving, address):
    resolving(PUBLIC, address)
    with pytest.raises(BadInput, match="not on the public internet"):
        channel_addresses.check("https://hooks.example.org/a")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("http://hooks.example.org/secret", "must start with https"),
        ("hooks.example.org/secret", "not a web address"),
        ("file:///secret", "not a web address"),
        ("https:///secret", "not a web address"),
        ("https://hooks.example.org:99999/secret", "not a web address"),
        ("https://[::1/secret", "not a web address"),
        ("https://xn--/secret", "not a web address"),
        ("https://hooks.example.org/secret and more", "not a web address"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause_and_not_quoted(resolving, url, cause):
    resolving(PUBLIC)
    with pytest.raises(BadInput, match=cause) as refusal:
        channel_addresses.check(url)
    assert "secret" not in refusal.value.message


def test_a_public_host_gives_the_addresses_to_connect_to(resolving):
    resolving("2606:2800:21f:cb07::1", PUBLIC)
    found = channel_addresses.check("https://hooks.example.org/a").addresses
    assert found == ["2606:2800:21f:cb07::1", PUBLIC]


def test_only_the_listed_hosts_are_exempt(resolving, settings):
    resolving("10.0.0.1")
    settings.CHANNEL_HOSTS = ["chat.lan", "bot.lan:8080"]
    for url in "http://CHAT.lan:99/a", "http://bot.lan:8080/a":
        assert channel_addresses.check(url).addresses == ["10.0.0.1"]
    for url in "https://bot.lan/a", "https://chat.lan@other.lan/a", "https://chat.lan.other.lan/a":
        with pytest.raises(BadInput):
            channel_addresses.check(url)
