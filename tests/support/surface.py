"""Every action and every page, with who may use it. A test fails when one is missing here."""

from datetime import UTC, datetime, timedelta

from tests.support.events import SMALL_MAP

REFEREE, WARLORD, OVERLORD, MESSENGER = {"referee"}, {"warlord"}, {"overlord"}, {"messenger"}
PLAYERS = WARLORD | OVERLORD | MESSENGER
EVERYONE = REFEREE | PLAYERS | {"war_room", "battle_room", "guest"}
WALLS = {"war_room", "battle_room"}
SEATS = {
    "referee": "referee",
    "overlord": "red-overlord",
    "messenger": "red-messenger",
    "warlord": "red-1",
    "war_room": "war-room",
    "battle_room": "battle-room",
}

GUEST = "guest.16"
"""The first in a small war's lobby. See `with_a_guest`."""
WITH_THE_GUEST = SEATS | {"guest": GUEST}

NEXT_MONTH = f"{datetime.now(UTC) + timedelta(days=30):%Y-%m-%dT19:00:00Z}"
_WHY = {"reason": "A misread card"}
_REPORT = {"reporter": "red-1", "about": "blue-1"}
# Well-formed on the small map. A "turn" of None is to be filled in with the present one.
ACTIONS = {
    "accept_time": (WARLORD, {"at": NEXT_MONTH}),
    "add_channel": (REFEREE, {"kind": "json", "url": "not an address"}),
    "add_faction": (REFEREE, {"faction": "green"}),
    "add_guests": (REFEREE, {"people": [{"name": "Yew", "decks": ["red"]}]}),
    "add_referee": (REFEREE, {}),
    "add_warlord": (REFEREE, {"faction": "red"}),
    "announce": (REFEREE, {"text": "Lunch"}),
    "answer_pact": (OVERLORD, {"faction": "green", "accept": True}),
    "answer_return": (OVERLORD, {"turn": None, "army": "blue-1", "allow": False}),
    "award": (REFEREE, {"faction": "red", "points": -1, "reason": "Late again"}),
    "back_coup": (WARLORD, {"army": "red-2"}),
    "break_pact": (OVERLORD, {"faction": "green", "turn": None}),
    "call_judge": (PLAYERS, {"message": "Who goes first?"}),
    "cancel_draft": (REFEREE, {}),
    "cards_in": (REFEREE, {"turn": None}),
    "choose_score": (WARLORD | REFEREE, {"doubt": "none", "version": 0}),
    "configure": (REFEREE, {"turns": 9}),
    "count_report": (REFEREE, _REPORT),
    "deal": (OVERLORD, {"cards": {"red-1": 2, "red-2": 0}}),
    "declare": (WARLORD, {"choice": "fight"}),
    "declare_table": (REFEREE, {"army": "red-1", "choice": "fight"}),
    "decline_open_game": (OVERLORD, {"faction": "green"}),
    "deploy": (OVERLORD, {"positions": {"red-1": "ford"}}),
    "dispute_open_game": (OVERLORD, {"faction": "green"}),
    "dispute_report": (WARLORD, _REPORT),
    "draw": (WARLORD | REFEREE, {"army": "red-1"}),
    "drop_faction": (REFEREE, {"faction": "green"}),
    "duel_begin": (REFEREE, {"battle": 1}),
    "duel_concede": (WARLORD | REFEREE, {}),
    "duel_draw": (REFEREE, {"duel": 1}),
    "duel_move": (WARLORD | REFEREE, {"move": {"type": "end_turn"}}),
    "duel_ready": (WARLORD, {}),
    "duel_reopen": (REFEREE, {"duel": 1}),
    "duel_share": (WARLORD, {}),
    "duel_show": (WARLORD | REFEREE, {}),
    "duel_take_back": (WARLORD | REFEREE, {}),
    "eliminate": (REFEREE, {"army": "red-1", "by": "blue-1"}),
    "end_pact": (OVERLORD, {"faction": "green"}),
    "end_practice": (REFEREE, {}),
    "end_turn": (REFEREE, {"turn": None}),
    "enlist": (REFEREE, {"army": "red-1"}),
    "extend": (REFEREE, {"turn": None, "seconds": 60}),
    "finish_by": (REFEREE, {"at": "2030-01-01T17:30:00Z"}),
    "give_award": (REFEREE, {"title": "The Good Sport", "seat": "red-1"}),
    "hand_over": (PLAYERS, {"to": "red-2", "until": NEXT_MONTH}),
    "hold": (REFEREE, {"turn": None}),
    "import_roster": (REFEREE, {"players": [{"name": "Rowan", "faction": "red"}]}),
    "join_seats": (REFEREE, {"seat": "green-2", "holder": "green-1"}),
    "leave_return": (WARLORD, {}),
    "look": (REFEREE, {}),
    "make_teams": (REFEREE, {}),
    "merge_people": (REFEREE, {"person": 16, "former": 15}),
    "name_garrison_player": (REFEREE, {"garrison": "garrison.1", "seat": "green-2"}),
    "name_players": (REFEREE, {"names": {"red-1": "Rowan"}}),
    "offer_pact": (OVERLORD, {"faction": "green", "terms": "The ford is yours"}),
    "offer_times": (WARLORD, {"times": [NEXT_MONTH], "note": "After work"}),
    "order": (WARLORD, {"turn": None, "command": "capture_move", "to": "ford"}),
    "overrule_open_report": (REFEREE, {"factions": ["red", "green"]}),
    "overrule_report": (REFEREE, _REPORT),
    "pass_cards": (WARLORD | MESSENGER, {"army": "red-1"}),
    "pause": (REFEREE, {}),
    "pick_player": (PLAYERS | REFEREE | {"guest"}, {}),
    "place_garrison": (REFEREE, {"province": "ford"}),
    "place_garrisons_fairly": (REFEREE, {}),
    "plan": (OVERLORD, {"turn": None, "orders": {"red-1": {"command": "capture"}}}),
    "play_as": (REFEREE, {"seat": "red-overlord"}),
    "play_cards": (WARLORD, {"count": 0}),
    "publish": (REFEREE, {"turn": None}),
    "ready": (OVERLORD, {"turn": None}),
    "redo": (REFEREE, {"entry": 1}),
    "reissue": (REFEREE, {"seat": "green-2"}),
    "release": (REFEREE, {}),
    "remove_channel": (REFEREE, {"channel": 1}),
    "remove_garrison": (REFEREE, {"garrison": "garrison.1"}),
    "remove_order": (REFEREE, {"turn": None, "army": "red-1", "hand_in": "none"}),
    "remove_seat": (REFEREE, {"seat": "green-2"}),
    "report": (WARLORD, {"army": "blue-1", "by": "red-1"}),
    "report_open_game": (OVERLORD, {"faction": "green", "winner": "red"}),
    "resume": (REFEREE, {}),
    "retire_faction": (REFEREE, {"faction": "green", **_WHY}),
    "rewind": (REFEREE, {"turn": 1, **_WHY}),
    "roll": (REFEREE, {"turn": None, "rolls": {"red-1": [20]}}),
    "seat_guest": (REFEREE, {"guest": GUEST, "faction": "green"}),
    "set_all_seats": (REFEREE, {"plays": "paper"}),
    "set_cards": (REFEREE, {"seat": "red-1", "count": 2, **_WHY}),
    "set_clock": (REFEREE, {"turn": None, "seconds": 600}),
    "set_control": (REFEREE, {"province": "ford", "faction": "red", **_WHY}),
    "set_deadline": (REFEREE, {"turn": None, "at": NEXT_MONTH}),
    "set_destroyed": (REFEREE, {"army": "green-1", **_WHY}),
    "set_details": ({"guest"}, {"name": "Yew", "wish": "warlord"}),
    "set_discord_id": (PLAYERS, {"discord_id": "80351110224678912"}),
    "set_fort": (REFEREE, {"province": "rustmoor", **_WHY}),
    "set_game_time": (WARLORD, {"at": NEXT_MONTH}),
    "set_heraldry": (REFEREE, {"heraldry": {"green": {"colour": "#123456"}}}),
    "set_house_rules": (REFEREE, {"text": "No **proxies**"}),
    "set_lobby": (REFEREE, {}),
    "set_map": (REFEREE, {"map": SMALL_MAP}),
    "set_position": (REFEREE, {"army": "green-1", "province": "ford", **_WHY}),
    "set_province": (REFEREE, {"province": "rustmoor", "note": "A mine", "bonus": 100}),
    "set_relation": (OVERLORD, {"faction": "green", "relation": "ally"}),
    "set_seat": (REFEREE, {"seat": "green-2", "plays": "paper"}),
    "set_spectators": (REFEREE, {}),
    "set_stake": (REFEREE, {"army": "red-1", "count": 0, **_WHY}),
    "set_stake_bonus": (REFEREE, {"on": False}),
    "set_stance": (OVERLORD, {"faction": "green", "stance": "refuse"}),
    "set_standby": (REFEREE, {}),
    "set_table_game": (REFEREE, {"game": "generals"}),
    "set_zone": (PLAYERS, {"zone": "Asia/Tokyo"}),
    "settle_in": (PLAYERS, {}),
    "settle_open_game": (REFEREE, {"factions": ["red", "green"], "winner": None}),
    "share_seats": (REFEREE, {"faction": "green"}),
    "show_slide": (REFEREE, {"slide": 1}),
    "spoil_card": (REFEREE, {"turn": None, "seat": "red-2", "mark": "late"}),
    "stand_down": (REFEREE, {"address": "http://standby.test"}),
    "start": (REFEREE, {}),
    "start_draft": (REFEREE, {"captains": {"red": 16, "blue": 17}}),
    "start_practice": (REFEREE, {}),
    "step_ceremony": (REFEREE, {"step": "next"}),
    "storm": (REFEREE, {"armies": ["red-1"]}),
    "substitute": (REFEREE, {"seat": "green-2", "name": "Hazel"}),
    "swap_seats": (REFEREE, {"seat": "green-1", "other": "green-2"}),
    "switch_channel": (REFEREE, {"channel": 1}),
    "take_back": (PLAYERS, {}),
    "take_back_pick": (REFEREE, {}),
    "take_dispatch": (PLAYERS, {"letters": "OOOO"}),
    "test_channel": (REFEREE, {"channel": 1}),
    "tick_off": (REFEREE, {"seat": GUEST}),
    "undo": (REFEREE, {"action": "nothing"}),
    "undo_merge": (REFEREE, {"former": 15}),
    "withdraw": (REFEREE, {"army": "green-2"}),
    "withdraw_offer": (OVERLORD, {"faction": "green"}),
    "withdraw_open_report": (OVERLORD, {"faction": "green"}),
    "withdraw_report": (WARLORD, {}),
    "write_dispatch": (OVERLORD | WARLORD, {"turn": None, "note": "Hold on"}),
}

_SHEETS = [
    "badges",
    "maps",
    "orders",
    "resources",
    "tables",
    "guides",
    "warlords",
    "state",
    "views",
]
_LIVE = ["battle", "cards", "people", "correct", "settings", "demo", "table-1", "lobby", "awards"]
_DESK = [
    *_LIVE,
    "journal",
    "rewind",
    "print",
    "backup",
    "roster",
    "sign-ups",
    "teams",
    "change-map",
    "qr",
    "garrisons",
    "fairness",
    "channels",
    "links",
    "news",
    "my-seat",
    "merge",
    "land",
]
# Under a seat's address, while the war is running.
SEAT_PAGES = {
    "": EVERYONE,
    "map/": EVERYONE,
    "rules/": EVERYONE,
    "house-rules/": EVERYONE,
    "battle-cards/": EVERYONE,
    "rules.json": REFEREE,
    "map.json": REFEREE,
    "orders/": WARLORD,
    "past/": OVERLORD | REFEREE,
    "door": WALLS,
    "dispatch/1/ACDE.svg": PLAYERS,
    **dict.fromkeys(["record/", "record/players.csv", "record/battles.csv"], EVERYONE),
    **dict.fromkeys(["write-up.md", "map.png"], EVERYONE),
    **{f"{page}/": REFEREE for page in _DESK},
    **{f"print/{sheet}/": REFEREE for sheet in _SHEETS},
    "you/": EVERYONE - WALLS,
    "links.csv": REFEREE,
    "news.png": REFEREE,
    "connected": REFEREE,
    "roster.csv": REFEREE,
    "backup/now": REFEREE,
    "backup/standby": REFEREE,
    "replay/": REFEREE,
    "replay/standings.csv": REFEREE,
    "replay/replay.html": REFEREE,
}


def fields_of(kind, turn):
    fields = ACTIONS[kind][1]
    return fields | {"turn": turn} if fields.get("turn", 0) is None else fields


def with_a_guest(event):
    """For an event on the small map. The lobby is left closed."""
    event.do("referee", "set_lobby")
    event.lobby_code = event.briefing()["lobby"]["code"]
    event.guest = event.join("Yew")
    event.do("referee", "set_lobby", open=False)
    return event


def pages_of(role):
    return [page for page, roles in SEAT_PAGES.items() if role in roles]
