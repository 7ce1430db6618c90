"""A small war in this process, to which any seat sends anything."""

from itertools import count

from django.utils import timezone

from campaigns import gate
from campaigns.actions.base import action_types
from campaigns.actions.reading import action_from
from campaigns.rules.errors import Refusal
from campaigns.state.channels import Channel
from campaigns.storage import store
from tests.support.events import LAND, SMALL_MAP, ally
from tests.support.surface import ACTIONS, fields_of, with_a_guest

PROVINCES = [province["id"] for province in SMALL_MAP["provinces"]]
STAGES = [
    *("mustering", "a short field", "the first turn", "a face-off", "a melee", "a report"),
    *("a duel", "a Return", "a review", "a rewind", "a lobby", "a practice", "a dispatch"),
    *("a pact", "a draft"),
]
FORMAT_STAGES = {"a garrison's muster": "online", "a siege": "online", "a fight in fog": "club"}
FORMAT_STAGES |= {"allies": "council", "allies in fog": "club"}
FORMAT_STAGES |= {"an open game": "club", "an open report": "club", "a fort": "online"}
SWITCHES = [
    *("allow", "on", "blank", "face_off", "shared", "review", "real_dice", "with_dependents"),
    *("crushing", "forfeit", "accept", "open"),
]
GARRISON = "garrison.1"


def staged_in_a_format(site, stage, rules):
    options = {"format": FORMAT_STAGES[stage], "turns": 6, "rules": rules}
    if stage == "a garrison's muster":
        return site.create(map=SMALL_MAP, armies=2, **options)
    if stage in ("an open game", "an open report", "a fort"):
        return on_land(site.small_war(**options | {"rules": LAND | rules}), stage)
    war = site.small_war(**options)
    if stage.startswith("allies"):
        return with_a_pact(war, red_1="ford", blue_1="ford")
    war.ring(red_1="ford", blue_1="ford")
    war.do("red-1", "report", army="blue-1", by="red-1", scores={"red-1": 78, "blue-1": 62})
    return war


def on_land(war, stage):
    """Blue attacks red's fort. Or else nobody has a battle, and red and green have a game."""
    if stage == "a fort":
        war.order("red-1", "fortify")
        war.do("referee", "set_position", army="blue-1", province="rustmoor", reason="Staged")
    else:
        for other in "red", "green":
            ally(war, "blue", other, open=True)
    war.ring()
    if stage == "an open report":
        war.do("green-overlord", "report_open_game", faction="red", winner="green")
    return war


def with_a_pact(war, **moves):
    """Red and blue have one, and green and red have each offered the other one."""
    ally(war, "red", "blue")
    war.ring(**moves)
    war.do("green-overlord", "offer_pact", faction="red")
    war.do("red-overlord", "offer_pact", faction="green")
    return war


def staged(site, stage, **rules):
    if stage in FORMAT_STAGES:
        return staged_in_a_format(site, stage, rules)
    options = {"turns": 6, "rules": {"coup": True, **rules}}
    if stage == "mustering":
        return site.create(map=SMALL_MAP, armies=2, **options)
    if stage in ("a lobby", "a practice", "a draft"):
        event = with_a_guest(site.create(map=SMALL_MAP, armies=2, **options))
        people = [{"name": name} for name in ("Ash", "Birch", "Cedar", "Elm", "Fir", "Oak", "Pine")]
        event.do("referee", "add_guests", people=people)
        if stage == "a practice":
            event.do("referee", "start_practice")
        if stage == "a draft":
            event.do("referee", "start_draft", **fields_of("start_draft", 0), seconds=3600)
            event.do("referee", "pick_player")
        return event
    if stage == "a short field":
        return site.small_war(factions=["red", "blue"], **options)
    war = site.small_war(**options)
    if stage == "a pact":
        return with_a_pact(war)
    if stage == "a dispatch":
        with_a_guest(war).do("red-overlord", "plan", **fields_of("plan", 1))
        war.do("red-overlord", "write_dispatch", turn=1)
        war.do("red-messenger", "take_dispatch", **letters_of(war, "red-overlord"))
    elif stage == "a face-off":
        war.do("referee", "withdraw", army="green-2")
        war.ring(red_1="ford", blue_1="ford")
    elif stage != "the first turn":
        if stage == "a duel":  # Before green-1 comes, so that it queues behind the other two.
            war.do("referee", "set_table_game", game="warrior-duels")
        war.fight_at_the_ford()
        war.do("red-1", "play_cards", count=1)
        war.ring(green_1="ford", red_2="rustmoor")
    if stage == "a report":
        war.do("red-1", "report", army="blue-1", by="red-1")
    if stage == "a rewind":
        war.do("referee", "rewind", turn=1, reason="Staged", keep=[])
        war.ring()
    if stage == "a duel":
        war.do("referee", "duel_begin", battle=1)
    if stage == "a review":
        war.do("referee", "configure", review=True)
        war.ring(red_2="redkeep", blue_2="woadfen", green_2="mossdale")
    if stage == "a Return":
        war.do("referee", "set_destroyed", army="blue-2", turn=1, reason="Staged")
        war.do("referee", "set_control", province="bluehall", faction="red", reason="Staged")
        war.order("blue-2", "return")
        war.ring()
    return war


def giver_of_orders(state, army):
    overlords = state.settings.options.orders_from == "overlord"
    return f"{army.faction}-overlord" if overlords else state.armies[army.id].commander


def letters_of(war, writer):
    return {"letters": war.briefing(writer)["written"][0]["letters"]}


def add_channels(working):
    """With no address, since nothing is posted from here."""
    for number, faction in enumerate((None, "red"), 1):
        working.state.channels[number] = Channel(id=number, kind="discord", url="", faction=faction)
    working.state.channels[3] = Channel(id=3, kind="discord", url="", referees=True)


class Mischief:
    def __init__(self, site, stage, **rules):
        self.load(staged(site, stage, **rules).id)

    def load(self, campaign):
        gate.run(campaign, add_channels, timezone.now())
        self.loaded, self._ids = store.load(campaign), count()

    @property
    def state(self):
        return self.loaded.state

    def send(self, seat, kind, /, **fields):
        """Gives the action's id if it was accepted. A refusal must have changed nothing."""
        before, body = self.loaded, {"id": str(next(self._ids)), "type": kind, **fields}
        code = self.state.person(self.state.seats[seat]).code
        error = None
        try:
            gate.submit(self.state.id, action_from(body), [code], seat)
        except Refusal as refusal:
            error = refusal.code
        self.loaded = store.load(self.state.id)
        # A late order is refused, but leaves a mark for the referee.
        assert error in (None, "too_late") or self.loaded.document == before.document
        return None if error else body["id"]

    def attempt(self, kind, random, tries):
        """Gives the seat and the id of the first try that is accepted."""
        for _ in range(tries):
            seat = self._sender(kind, random)
            if sent := self.send(seat, kind, **self._fields(kind, random)):
                return seat, sent
        return None

    def play_a_turn(self, random):
        self.send("referee", "start")
        turn = self.state.turn.number
        for army in self.state.war.armies.values():
            to = random.choice(sorted(self.loaded.map.board.neighbours[army.province or "ford"]))
            order = (
                {"command": "capture_move", "to": to} if army.province else {"command": "return"}
            )
            self.send(giver_of_orders(self.state, army), "order", turn=turn, army=army.id, **order)
        for kind in "cards_in", "publish", "end_turn":
            self.send("referee", kind, turn=turn)

    def _sender(self, kind, random):
        seats = self.state.seats.values()
        roles = ACTIONS[kind][0]
        if "warlord" in roles and self.state.settings.options.orders_from == "overlord":
            roles = roles | {"overlord"}
        entitled = [seat.id for seat in seats if seat.role in roles] or ["referee"]
        return random.choice(entitled if random.random() < 0.9 else list(self.state.seats))

    def _fields(self, kind, random):
        fields, pools = dict(fields_of(kind, self.state.turn.number)), self._pools(kind)
        for name in (name for name in action_types()[kind].model_fields if name in pools):
            if random.random() < (0.7 if name in fields else 0.25):
                fields[name] = random.choice(pools[name])
        return fields

    def _pools(self, kind):
        """By field. Armies at a table are the likeliest, since most actions are about those."""
        state = self.state
        armies = [seat.id for seat in state.warlords()] + sorted(state.war.engaged()) * 3
        armies += [army.id for army in state.armies.values() if army.raised_in]
        pairs = [[one, other] for one in armies for other in armies]
        return {
            **dict.fromkeys(["army", "by", "heir", "reporter", "about"], armies),
            **dict.fromkeys(["armies", "together_with"], pairs),
            **dict.fromkeys(["seat", "other"], armies + list(state.seats)),
            "province": PROVINCES,
            **dict.fromkeys(SWITCHES, (True, False)),
            "to": ["bot", *armies] if kind == "hand_over" else PROVINCES,
            "channel": [1, 2],
            "guest": list(state.seats)[-4:],
            **dict.fromkeys(["person", "former"], range(1, state.last_person + 1)),
            "step": ["pause", "resume", "next", "back", "end", "again"],
            "garrison": [GARRISON],
            "points": [-3, 0, 2],
            "scores": [{army: 78} for army in armies],
            "role": ["warlord", "messenger"],
            "letters": [
                each.letters for d in state.turn.dispatches for each in (d, *d.parts.values())
            ]
            or ["OOOO"],
            "faction": ["red", "blue", "green"],
            "positions": [{"red-1": province} for province in PROVINCES],
            "command": ["move", "capture_move", "capture", "return", "stand", "fortify"],
            "winner": ["red", "green", None],
            "bonus": [0, 100],
            "choice": ["fight", "truce"],
            "count": [0, 1, 2],
            "turn": [state.turn.number, state.turn.number - 1],
            "seconds": [60, 600],
            "entry": [change.entry for change in state.turn.offered] or [1],
            "hand_in": [each.id for army in state.turn.hand_ins.values() for each in army]
            or ["none"],
            "action": [change.body["id"] for change in state.turn.changes] or ["nothing"],
        }
