"""A campaign driven over HTTP, the same way in this process and against a real server."""

import secrets

import httpx

from tests.support.waiting import eventually

# Red and blue are two moves apart at the front, and green's road joins theirs at the ford.
SMALL_MAP = {
    "name": "Three Roads",
    "provinces": [
        {"id": "redkeep", "name": "Redkeep", "home": "red", "capitol": True},
        {"id": "rustmoor", "name": "Rustmoor", "home": "red"},
        {"id": "bluehall", "name": "Bluehall", "home": "blue", "capitol": True},
        {"id": "woadfen", "name": "Woadfen", "home": "blue"},
        {"id": "greentower", "name": "Greentower", "home": "green", "capitol": True},
        {"id": "mossdale", "name": "Mossdale", "home": "green"},
        {"id": "ford", "name": "Stonyford"},
    ],
    "borders": [
        ["redkeep", "rustmoor"],
        ["bluehall", "woadfen"],
        ["greentower", "mossdale"],
        ["rustmoor", "ford"],
        ["woadfen", "ford"],
        ["mossdale", "ford"],
    ],
}
SMALL_PLACES = {
    "red": {"red-1": "rustmoor", "red-2": "redkeep"},
    "blue": {"blue-1": "woadfen", "blue-2": "bluehall"},
    "green": {"green-1": "mossdale", "green-2": "greentower"},
}
LAND = {
    **{"army_size": 2000, "size_support": 200, "size_fortified": 250, "size_behind": 50},
    **{"claims": "each_turn", "provinces_per_army": 1, "open_games": True},
}
"""With two armies and two provinces, each faction on that map raises one at the first bell."""


def bearer(code):
    return {"Authorization": f"Bearer {code}"}


class Site:
    """A Referee Desk and its organiser. `transport` is for one that runs in this process."""

    def __init__(self, url, organiser, transport=None):
        self.url, self.organiser, self.transport = url, organiser, transport
        self._clients = []
        self.http = self.client()

    def client(self, *codes):
        """A browser without a screen, signed in with these codes."""
        client = httpx.Client(
            base_url=self.url, transport=self.transport, timeout=60, trust_env=False, verify=False
        )
        self._clients.append(client)
        for code in codes:
            assert client.get(f"/join/{code}").status_code == 302
        return client

    def close(self):
        for client in self._clients:
            client.close()

    def create(self, **fields):
        body = {"name": "Winter War", **fields}
        response = self.http.post("/api/campaigns", json=body, headers=bearer(self.organiser))
        assert response.status_code == 200, response.text
        made = response.json()
        codes = {seat["id"]: seat["code"] for seat in made["seats"]}
        event = Event(self, made["id"], codes, made.get("lobby_code"))
        event.overlords_order = fields.get("format", "classic") != "classic"
        return event

    def small_war(self, **fields):
        """Turn 1 on SMALL_MAP, with the armies in SMALL_PLACES."""
        event = self.create(map=SMALL_MAP, armies=2, **fields)
        for faction in fields.get("factions", SMALL_PLACES):
            event.do(f"{faction}-overlord", "deploy", positions=SMALL_PLACES[faction])
        event.do("referee", "start")
        return event


class Event:
    def __init__(self, site, campaign, codes, lobby_code=None):
        self.site, self.id, self.codes, self.lobby_code = site, campaign, codes, lobby_code
        self.guest, self.overlords_order, self._browsers = None, False, {}

    def send(self, sender, kind, /, **fields):
        body = {"id": secrets.token_hex(8), "type": kind, **fields}
        return self.site.http.post("/api/actions", json=body, headers=bearer(self.codes[sender]))

    def do(self, sender, kind, /, **fields):
        """Sends an action that must be accepted, and gives its receipt."""
        response = self.send(sender, kind, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def refused(self, sender, kind, /, **fields):
        """Sends an action that must be refused, and gives the status and the error's code."""
        response = self.send(sender, kind, **fields)
        assert response.status_code != 200, response.text
        assert response.json()["message"]
        return response.status_code, response.json()["error"]

    def briefing(self, seat="referee"):
        response = self.site.http.get("/api/briefing", headers=bearer(self.codes[seat]))
        assert response.status_code == 200, response.text
        return response.json()

    def knock(self, name, **fields):
        """Asks to join the lobby. The same name sends the same id."""
        body = {"id": f"{name:-<16}", "name": name, **fields}
        return self.site.http.post("/api/lobby", json=body, headers=bearer(self.lobby_code))

    def join(self, name, **fields):
        """Their code is kept under their name, and their guest's seat, which this gives."""
        response = self.knock(name, **fields)
        assert response.status_code == 200, response.text
        self.codes[name] = response.json()["code"]
        seat = self.briefing(name)["seat"]["id"]
        self.codes[seat] = self.codes[name]
        return seat

    def get(self, seat, route):
        return self.site.http.get(route, headers=bearer(self.codes[seat]))

    def reread_codes(self):
        self.codes = {seat["id"]: seat["code"] for seat in self.briefing()["seats"]}

    def address(self, seat, page=""):
        return f"/c/{self.id}/{seat}/{page}"

    def browser(self, seat):
        code = self.codes[seat]
        if code not in self._browsers:
            self._browsers[code] = self.site.client(code)
        return self._browsers[code]

    def page(self, seat, page=""):
        return self.browser(seat).get(self.address(seat, page))

    def post(self, seat, page, **request):
        """Posts a form as the seat's browser would."""
        return post_form(self.browser(seat), self.address(seat, page), **request)

    @property
    def turn(self):
        return self.briefing("battle-room")["turn"]

    def order(self, army, command, to=None):
        fields = {"turn": self.turn, "command": command, "to": to}
        if self.overlords_order:
            return self.do(f"{army.split('-')[0]}-overlord", "order", army=army, **fields)
        return self.do(army, "order", **fields)

    def ring(self, **moves):
        """Ends the turn, after ordering any moves: `ring(red_1="ford")`."""
        for army, to in moves.items():
            self.order(army.replace("_", "-"), "move", to)
        self.do("referee", "end_turn", turn=self.turn)
        if self.site.transport is None:  # A busy server first reads what may be orders.
            eventually(lambda: self.briefing()["waiting"] != "orders", "the orders to be read")

    def reveal(self):
        """Releases the results, and ends the ceremony that would hold them back from pages."""
        self.do("referee", "release")
        self.do("referee", "step_ceremony", step="end")

    def looked_at(self, page=""):
        """A referee's page, with the secrets that it hides outside two rooms."""
        self.do("referee", "look")
        return self.page("referee", page)

    def fight_at_the_ford(self):
        """From a fresh `small_war`: turn 2, with red-1 and blue-1 fighting."""
        self.ring(red_1="ford", blue_1="ford")
        self.do("red-1", "declare", choice="fight")


def post_form(client, address, headers=None, **request):
    if "csrftoken" not in client.cookies:
        client.get("/venue/")
    headers = {"X-CSRFToken": client.cookies["csrftoken"], **(headers or {})}
    return client.post(address, headers=headers, **request)


def cookie_header(client):
    return "; ".join(f"{name}={value}" for name, value in client.cookies.items())


def ally(war, one, other, **fields):
    war.do(f"{one}-overlord", "offer_pact", faction=other, **fields)
    war.do(f"{other}-overlord", "answer_pact", faction=one, accept=True)
