import base64
import io
import logging
import ssl
import subprocess
import tomllib

import httpx
import pytest
from PIL import Image

from campaigns import channel_addresses, tasks
from campaigns.models import OutboxItem
from campaigns.storage import channel_queues
from refereedesk import backups
from refereedesk.notices import posting
from tests.support.processes import ROOT
from tests.support.programs import require
from tests.support.stand_in import BAD_TOKEN, HANG, MODERATED, SECRET, Error, StandIn
from tests.support.surface import NEXT_MONTH


@pytest.fixture
def war(site, clock, hooks):
    war = site.small_war(format="online", garrisons=[])
    hooks.add(war, "chat")
    hooks.add(war, "log", "json")
    return war


def announce(war, *texts):
    for text in texts:
        war.do("referee", "announce", text=text)


def last_words(hooks, name):
    return [text.split()[-1] for text in hooks.texts(name)]


def channel(war, number=1):
    return war.briefing()["channels"][number - 1]


def test_a_turn_comes_with_its_map(war, hooks):
    war.ring(red_1="ford")
    hooks.deliver()
    [chat], [log] = hooks.taken("chat"), hooks.taken("log")
    assert Image.open(io.BytesIO(chat.picture)).format == "PNG"
    assert base64.b64decode(log.body["map_png"]) == chat.picture
    assert (log.body["event"], log.body["campaign"], log.body["turn"]) == (
        "turn_published",
        war.id,
        1,
    )
    assert war.page("referee", "news.png").content == chat.picture
    assert "**red** march to Stonyford" in war.page("referee", "news/").text


@pytest.mark.parametrize(
    ("answer", "trouble"), [(500, "refused"), (302, "refused"), (HANG, "slow")]
)
def test_a_failing_address_gets_everything_later_and_in_order(
    war, hooks, clock, monkeypatch, caplog, answer, trouble
):
    monkeypatch.setattr(posting, "SECONDS_IN_ALL", 1 if answer == HANG else 10)
    caplog.set_level(logging.DEBUG)
    hooks.scripts["log"] = [200, answer]
    announce(war, "one", "two", "three")
    hooks.deliver()
    hooks.deliver()
    assert (last_words(hooks, "log"), channel(war, 2)["trouble"]) == (["one"], trouble)
    assert "Channel 2 is told nothing" in war.page("referee").text
    clock.wait(1)
    hooks.deliver()
    assert last_words(hooks, "log") == last_words(hooks, "chat") == ["one", "two", "three"]
    assert hooks.tries["log"][1].body == hooks.tries["log"][2].body
    assert (channel(war, 2)["trouble"], "elsewhere" in hooks.tries) == (None, False)
    assert not OutboxItem.objects.exists()
    assert SECRET not in caplog.text


def test_a_wait_that_is_asked_for_is_kept_and_what_was_taken_is_not_sent_again(
    war, hooks, clock, undrawn
):
    hooks.scripts["chat"] = [200, 429]
    war.ring(red_1="ford", blue_1="ford")
    for seconds, tries in (0, 2), (1.4, 2), (0.1, 3):
        clock.wait(seconds)
        hooks.deliver()
        assert len(hooks.tries["chat"]) == tries
    assert [bool(post.picture) for post in hooks.taken("chat")] == [True, False]


@pytest.mark.parametrize("answer", [MODERATED, MODERATED._replace(status=403), 413, 422])
def test_a_message_that_is_refused_for_good_holds_up_no_other(war, hooks, answer):
    hooks.scripts = {"chat": [200, answer], "log": [200, answer]}
    announce(war, "one", "two", "three")
    hooks.deliver()
    assert last_words(hooks, "chat") == last_words(hooks, "log") == ["one", "three"]
    assert not OutboxItem.objects.exists()
    assert "Channel 1 refused a message" in war.page("referee").text
    assert getattr(answer, "message", f"error {answer}") in war.page("referee", "channels/").text


def test_news_waits_while_the_fault_is_the_channels_and_the_reason_stays_text(war, hooks, clock):
    hooks.scripts["chat"] = [Error(400, 40067, "A <b>tag</b>\0 is required" + "!" * 3000)]
    announce(war, "one")
    hooks.deliver()
    assert "A &lt;b&gt;tag&lt;/b&gt; is required" in war.page("referee", "channels/").text
    assert len(channel(war)["reason"]) <= 200
    clock.wait(1)
    hooks.deliver()
    assert (last_words(hooks, "chat"), channel(war)["reason"]) == (["one"], None)


def test_a_forum_gets_one_post_and_another_if_that_is_deleted(war, hooks):
    threads = hooks.forums["chat"] = {}
    for texts in ("one", "two"), ("three", "four"):
        threads.clear()
        announce(war, *texts)
        hooks.deliver()
        assert list(threads.values()) == [war.briefing()["campaign"]["name"]]
    assert last_words(hooks, "chat") == ["one", "two", "three", "four"]


def test_an_address_may_name_its_own_thread(war, hooks):
    hooks.forums["forum"] = {"77": "News"}
    war.do("referee", "add_channel", kind="discord", url=hooks.url("forum") + "?thread_id=77")
    announce(war, "one")
    hooks.deliver()
    assert [post.thread for post in hooks.tries["forum"]] == ["77"]


def test_discord_is_told_this_servers_own_address_and_its_version(war, hooks, settings):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    announce(war, "one")
    settings.ALLOWED_HOSTS, settings.BEHIND_TLS = ["desk.test"], True
    hooks.deliver()
    agent = f"DiscordBot (https://desk.test, {project['version']}) RefereeDesk"
    assert [post.agent for post in hooks.tries["chat"]] == [agent]


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("See https://a.test/x_y?z=1&w=2#top.", "See <https://a.test/x_y?z=1&w=2#top>."),
        ("(http://a.test/War_(game)), *now*", "(<http://a.test/War_(game)>), \\*now\\*"),
        ("[rules](https://a.test)", "\\[rules\\](<https://a.test>)"),
        ("https://a.test/@club/@everyone>", "<https://a.test/@club/%40everyone>\\>"),
    ],
)
def test_an_address_in_an_announcement_is_a_link_and_hides_behind_no_words(war, hooks, typed, sent):
    announce(war, typed)
    hooks.deliver()
    [chat], [log] = hooks.taken("chat"), hooks.taken("log")
    assert chat.text == log.body["markdown"] == f"**From the referee:** {sent}"
    assert log.text == f"From the referee: {typed}"


@pytest.mark.parametrize("move", ["set_deadline", "extend", "set_clock", "pause"])
def test_a_bell_that_is_moved_has_a_reminder_of_its_own(war, hooks, clock, move):
    def after(days):
        clock.wait(days * 24 * 3600)
        tasks.sweep()
        hooks.deliver()
        return hooks.events("log").count("reminder")

    assert after(6.5) == 1
    if move == "pause":
        war.do("referee", "pause")
        clock.wait(3600)
        war.do("referee", "resume")
    else:
        to = {"at": war.briefing()["a_week_later"]}
        war.do("referee", move, turn=1, **(to if move == "set_deadline" else {"seconds": 604800}))
        assert after(5.75) == 1
        clock.wait(0.75 * 24 * 3600)
    assert (after(0.1), after(0.1), war.turn) == (2, 2, 1)


@pytest.mark.parametrize("answer", [404, BAD_TOKEN])
def test_an_address_that_is_gone_is_never_tried_again(war, hooks, clock, answer):
    hooks.always["chat"] = answer
    for text in "one", "two":
        announce(war, text)
        hooks.deliver()
        clock.wait(3600)
    assert (len(hooks.tries["chat"]), channel(war)["on"]) == (1, False)
    assert war.refused("referee", "test_channel", channel=1) == (409, "channel_off")
    assert not OutboxItem.objects.exists()


def test_a_test_goes_to_one_channel_and_tries_a_failing_one_at_once(war, hooks):
    hooks.scripts["chat"] = [500]
    announce(war, "one")
    hooks.deliver()
    war.do("referee", "test_channel", channel=1)
    hooks.deliver()
    assert (len(hooks.taken("chat")), hooks.events("log")) == (2, ["announcement"])


@pytest.mark.parametrize("answer", [413, 400])
def test_a_picture_that_is_refused_is_left_out(war, hooks, undrawn, answer):
    hooks.scripts["log"] = [answer]
    war.ring()
    hooks.deliver()
    assert ["map_png" in post.body for post in hooks.tries["log"]] == [True, False]


def test_a_sender_that_lost_its_lease_moves_nothing(war, clock):
    announce(war, "one")
    first = channel_queues.Lease(channel_queues.due().get(channel=1))
    assert not channel_queues.due().filter(channel=1)
    clock.wait(60)
    channel_queues.Lease(channel_queues.due().get(channel=1))
    with pytest.raises(channel_queues.LeaseLost):
        first.message_taken()


def test_corrections_and_rewinds_are_announced_without_their_reasons(war, hooks, undrawn):
    war.ring(red_1="ford", blue_1="ford")
    result = war.do("referee", "eliminate", army="blue-1", by="red-1")
    war.do("referee", "undo", action=result["id"])
    war.do("referee", "set_control", province="ford", faction="green", reason="Between us")
    war.do("referee", "rewind", turn=1, reason="Between us")
    war.do("referee", "resume")
    hooks.deliver()
    told = ["result", "correction", "correction", "rewind", "deadline_moved"]
    assert hooks.events("log") == ["turn_published", "pairings", *told]
    assert "Between us" not in str(hooks.texts("log"))


def test_a_restored_backups_channels_are_off_until_a_referee_says(war, hooks):
    announce(war, "one")
    backups.restore(backups.dump(war.id), replace=True)
    announce(war, "two")
    war.do("referee", "switch_channel", channel=1)
    announce(war, "three")
    hooks.deliver()
    assert (last_words(hooks, "chat"), hooks.texts("log")) == (["three"], [])


def test_the_longest_names_stay_text_within_the_limits_and_ping_nobody(site, hooks, undrawn):
    war = site.create(format="online", armies=20, rules={"orders_from": "warlord"})
    hooks.add(war, "team", faction="elves")
    name = "@everyone **x** <@80351110224678912> [a](https://example.org) " + "🐉" * 18
    war.do("referee", "name_players", names=dict.fromkeys(war.codes, name))
    war.do("referee", "start")
    war.do("referee", "set_clock", turn=1, seconds=3600)
    announce(war, name)
    hooks.deliver()
    posts = hooks.tries["team"]
    assert [(post.answer, post.pinged) for post in posts] == [(200, [])] * len(posts)
    said = "".join(post.text for post in posts)
    assert said.count("@\N{ZERO WIDTH SPACE}everyone \\*\\*x\\*\\* \\<@") == 22
    assert "@everyone" not in said


def test_an_address_is_in_no_briefing_but_a_referees(war):
    assert [seat for seat in war.codes if SECRET in str(war.briefing(seat))] == ["referee"]
    assert (
        SECRET not in war.page("referee", "channels/").text + war.page("referee", "journal/").text
    )


def test_the_checked_address_is_connected_to_and_the_certificate_is_the_names(
    tmp_path, monkeypatch
):
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=hook.test"
    command = [require("openssl"), *request.split(), "-addext", "subjectAltName=DNS:hook.test"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    trusted = ssl.create_default_context(cafile=tmp_path / "cert.pem")
    monkeypatch.setattr(posting, "_trusted", lambda: trusted)
    with StandIn(tls) as stand_in:

        def post_as(host):
            url = httpx.URL(f"https://{host}:{stand_in.port}/json/log/")
            to = channel_addresses.Destination(url, ["127.0.0.1"])
            return posting.post(to, "json", {"json": {}})

        assert (post_as("hook.test"), post_as("other.test").trouble) == (
            posting.Taken("1"),
            "unreachable",
        )
    assert [post.host for post in stand_in.tries["log"]] == [f"hook.test:{stand_in.port}"]


def test_a_team_is_told_what_is_asked_of_one_of_its_players(war, hooks, undrawn):
    war.ring(red_1="ford", blue_1="ford")
    hooks.add(war, "blue", "json", "blue")
    war.briefing("blue-1")  # Until its badge is opened, the Overlord is asked.
    war.do("red-1", "set_game_time", at=NEXT_MONTH)
    war.do("blue-1", "set_game_time", at=NEXT_MONTH)
    war.do("red-1", "report", army="blue-1", by="red-1")
    war.do("blue-1", "hand_over", to="blue-2", until=NEXT_MONTH)
    hooks.deliver()
    asked = [
        "blue 1: Agree a time",
        "blue 1 and red 1 wil",
        "blue 1: Confirm or d",
        "blue 2: you stand in",
    ]
    assert [text[:20] for text in hooks.texts("blue")] == asked
    assert hooks.events("log") == ["turn_published", "pairings"]


def test_a_turn_that_is_posted_by_hand_leaves_out_what_has_happened_since(war):
    war.ring(red_1="ford", blue_1="ford")
    war.do("blue-1", "report", army="blue-1", by="red-1")
    assert "- red: 2 points" in war.page("referee", "news/").text
