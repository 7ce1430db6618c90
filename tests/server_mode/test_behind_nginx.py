"""The whole Procfile behind deploy/nginx.conf, as docs/deploying.md has a club run it."""

import httpx
import pytest

from tests.support.cluster import WEBS, running
from tests.support.events import Site, bearer
from tests.support.ledger import quiet_war
from tests.support.nginx import Nginx
from tests.support.screens import Screen
from tests.support.waiting import eventually

BEHIND_TLS = {"REFEREEDESK_TLS": "1", "REFEREEDESK_HOSTS": "127.0.0.1"}


@pytest.fixture(scope="module")
def deployed(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("deployed")
    with running(folder, postgres, env=BEHIND_TLS) as cluster:
        cluster.nginx = Nginx(folder, cluster.ports.values()).start()
        yield cluster
        cluster.nginx.stop()


@pytest.fixture
def public(deployed):
    site = Site(deployed.nginx.url, deployed.site.organiser)
    eventually(lambda: site.http.get("/health").status_code == 200, "nginx to reach a Daphne")
    yield site
    site.close()
    deployed.mend()


def test_the_procfile_starts_two_daphnes_three_workers_and_beat(deployed):
    assert list(deployed.processes) == ["web1", "web2", "worker1", "worker2", "fairness", "beat"]
    deployed["fairness"].wait_for(r"\[queues\]\s+\.> fairness ")
    assert deployed.ended() == []


def test_the_deployment_check_is_clean(deployed):
    assert "no issues" in deployed.manage("check", "--deploy", "--fail-level", "WARNING")


def test_both_kinds_of_socket_hear_the_bell_through_tls(deployed, public):
    war, certificate = quiet_war(public), deployed.nginx.certificate
    with (
        Screen(war, "red-1", certificate=certificate) as program,
        Screen(war, "war-room", page="", certificate=certificate) as page,
    ):
        frames = len(page.heard)
        program.reaches(program.heard[-1]["turn"] + 1)
        eventually(lambda: len(page.heard) > frames, "the page to change")
    assert all("html" in frame for frame in page.heard)
    assert (program.dials, page.dials) == (1, 1)
    war.do("referee", "pause")


def test_a_page_can_act_with_its_secure_cookies(public):
    war = public.small_war()
    browser = war.browser("red-1")
    browser.headers["Origin"] = public.url
    order = {"id": "a", "type": "order", "turn": 1, "command": "move", "to": "ford"}
    response = war.post("red-1", "act", json=order)
    assert response.status_code == 200, response.text
    assert "max-age=31536000" in response.headers["Strict-Transport-Security"]
    assert [cookie.secure for cookie in browser.cookies.jar] == [True, True]


def test_plain_http_is_sent_to_https(deployed):
    response = httpx.get(f"http://127.0.0.1:{deployed.nginx.plain_port}/venue/", trust_env=False)
    assert (response.status_code, response.headers["Location"]) == (301, "https://127.0.0.1/venue/")


def test_a_body_of_several_megabytes_reaches_the_product(public):
    response = public.http.post(
        "/api/campaigns",
        content=b'{"name": "Padded"}' + b" " * 3_000_000,
        headers=bearer(public.organiser),
    )
    assert response.status_code == 200, response.text


def test_the_event_goes_on_through_either_daphne_alone(deployed, public):
    war = public.small_war()
    with Screen(war, "red-1", certificate=deployed.nginx.certificate) as screen:
        for name, place in zip(WEBS, ("ford", "redkeep"), strict=True):
            deployed[name].kill()
            eventually(lambda: public.http.get("/health").status_code == 200, "the other Daphne")
            war.order("red-1", "move", place)
            screen.catches_up()
            assert screen.heard[-1]["order"]["to"] == place
            deployed.mend()


def test_no_log_holds_a_code_even_while_the_daphnes_are_down(deployed, public):
    war, nginx = public.small_war(), deployed.nginx
    code = war.codes["red-1"]
    paths = [f"/join/{code}", f"/join/{code.lower()}/", f"/JOIN/{code}"]

    def visit():
        public.http.get("/api/briefing", headers=bearer(code))
        httpx.get(f"http://127.0.0.1:{nginx.plain_port}/join/{code}", trust_env=False)
        return [public.http.get(path).status_code for path in paths]

    assert visit() == [302, 302, 404]
    public.http.get(f"/?code={code.lower()}")
    eventually(lambda: "GET /JOIN/[code] 404" in deployed.logs(), "Daphne's log")
    for name in WEBS:
        deployed[name].kill()
    assert visit() == [502, 502, 502]
    eventually(lambda: "GET /join/[code] 502" in nginx.access_log(), "nginx's log")
    assert "GET /join/[code] 302" in deployed.logs()
    assert "upstream" in nginx.output()
    everything = "\n".join([deployed.logs(), nginx.access_log(), nginx.output()]).upper()
    assert [each for each in (*war.codes.values(), public.organiser) if each in everything] == []
