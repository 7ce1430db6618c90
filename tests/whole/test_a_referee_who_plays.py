"""Outside two rooms, the desk's pages depend on no player's secret until a referee looks (V4)."""

import re

import pytest

from refereedesk import backups
from tests.support.events import SMALL_MAP
from tests.support.surface import pages_of
from tests.support.twins import LOOK, TOKENS, act, bell, either, first_difference, place

PAGES = [
    *(page for page in pages_of("referee") if not page.startswith("backup/")),
    *("undo/9/", "rewind/?turn=1", "news/?faction=blue", "news.png?faction=blue"),
    *("qr/?seat=blue-overlord", "print/badges/?seat=blue-overlord", "past/?turn=1"),
]


def order(army, turn, command, to=None):
    overlord = f"{army.partition('-')[0]}-overlord"
    return act(overlord, "order", army=army, turn=turn, command=command, to=to)


def opening(green_goes_to):
    return [
        either(place("blue"), place("blue", swapped=True)),
        LOOK,
        place("blue"),
        place("green"),
        place("red"),
        act("referee", "start"),
        either(act("blue-overlord", "set_stance", faction="red", stance="refuse")),
        either(order("blue-2", 1, "stand"), order("blue-2", 1, "capture")),
        either(order("blue-1", 1, "stand")),
        either(order("blue-1", 1, "move", "ford"), order("blue-1", 1, "capture_move", "ford")),
        either(*(order("green-1", 1, "move", to) for to in green_goes_to)),
        LOOK,
    ]


NEXT_TURN = [either(order("red-1", 2, "move", "ford"), order("red-1", 2, "stand")), LOOK]
REPORT = act("blue-overlord", "report", army="green-1", by="blue-1")
SCRIPTS = {
    "council": [
        *opening(["ford", "ford"]),
        either(act("blue-overlord", "deal", cards={"blue-1": 2, "blue-2": 0})),
        bell(1),
        either(act("blue-overlord", "declare", army="blue-1", choice="truce")),
        LOOK,
        act("green-overlord", "declare", army="green-1", choice="fight"),
        either(act("blue-overlord", "play_cards", army="blue-1", count=1)),
        either(REPORT),
        *NEXT_TURN,
    ],
    "online": [*opening(["ford", "ford"]), bell(1), either(REPORT), *NEXT_TURN],
    # Blue and green meet in one campaign, and not in the other.
    "club": [*opening(["ford", "greentower"]), bell(1), either(REPORT), *NEXT_TURN],
}


def blurred(text):
    return TOKENS.sub("TOKEN", re.sub(r'data-now="\d+"', "", text))


def seen_by_the_referee(war, script, side):
    seen = []
    for number, step in enumerate(script):
        if step is LOOK:
            for page in PAGES:
                answer = war.page("referee", page)
                picture = answer.headers["Content-Type"] == "image/png"
                body = answer.content if picture else blurred(answer.text)
                seen.append((number, page, answer.status_code, body))
        elif action := step[side] if isinstance(step, list) else step:
            sender, kind, fields = action
            war.do(sender, kind, id=f"step-{number}", **fields)
    return seen, war.briefing()


@pytest.mark.slow
@pytest.mark.parametrize("format", SCRIPTS)
def test_no_page_print_or_download_of_the_desk_depends_on_a_secret(site, clock, format):
    people = {"people": "one_a_faction"} if format != "online" else {}
    rules = {"overlord_army": False}
    war = site.create(map=SMALL_MAP, armies=2, format=format, garrisons=[], rules=rules, **people)
    backup, twins = backups.dump(war.id), []
    for side in 0, 1:  # Each begins from the one backup, so that even their codes are alike.
        backups.restore(backup, replace=True)
        twins.append(seen_by_the_referee(war, SCRIPTS[format], side))
    (one, whole), (other, other_whole) = twins
    for first, second in zip(one, other, strict=True):
        assert first == second, (first[:3], first_difference(first, second))
    assert whole["intake"] != other_whole["intake"]


@pytest.fixture
def club(site):
    war = site.small_war(format="club", turns=3)
    war.ring(red_1="ford", blue_1="ford")
    war.order("green-1", "move", "ford")
    return war


def battles_shown(war):
    return len(re.findall(r'<section[^>]* id="battle-', war.page("referee", "battle/").text))


def test_a_look_shows_the_rest_until_the_bell_and_every_player_is_told(club):
    def sees():
        return "Move to " in club.page("referee").text

    assert (sees(), 'id="looked"' in club.page("blue-overlord").text) == (False, False)
    club.do("referee", "look")
    assert sees()
    assert "looks at everything" in club.page("referee", "journal/").text
    for seat in "red-overlord", "blue-overlord", "war-room":
        assert re.search(r"looked at everything\s+in this turn", club.page(seat).text)
    club.ring()
    club.order("green-2", "move", "mossdale")
    assert 'id="hidden-page"' in club.page("referee", "journal/").text
    assert re.search(r"looked at everything\s+in turn 2", club.page("blue-overlord").text)


def test_one_referees_look_shows_another_nothing(club):
    club.do("referee", "add_referee")
    club.reread_codes()
    club.do("referee.2", "look")
    assert 'id="hidden-page"' in club.page("referee", "journal/").text


def test_a_battle_is_shown_while_it_is_disputed_or_has_called_a_judge(club):
    assert battles_shown(club) == 0
    club.do("red-overlord", "call_judge")
    assert battles_shown(club) == 1
    club.do("referee", "call_judge", seat="red-overlord", on=False)
    club.do("red-overlord", "report", army="blue-1", by="red-1")
    assert battles_shown(club) == 0
    club.do("blue-overlord", "dispute_report", reporter="red-1", about="blue-1")
    assert battles_shown(club) == 1


def test_an_order_is_entered_without_seeing_the_one_that_it_replaces(club):
    club.do("referee", "order", army="green-1", turn=2, command="stand")
    assert "Move to " not in club.page("referee", "cards/").text
    assert club.briefing("green-overlord")["own"][0]["order"]["command"] == "stand"


def test_a_code_is_hidden_once_its_player_has_used_it(site):
    war = site.create(map=SMALL_MAP, format="club")
    code, pages = war.codes["red-overlord"], ("links/", "print/badges/", "qr/?seat=red-overlord")

    def shown():
        return [code in re.sub(r"\s", "", war.page("referee", page).text) for page in pages]

    assert all(shown())
    war.page("red-overlord")
    assert not any(shown())
    assert code not in war.page("referee", "people/").text
    war.do("referee", "look")
    assert all(shown())


def test_a_referee_who_does_not_play_sees_all_and_going_back_on_that_is_a_look(club):
    club.do("referee", "configure", rules={"neutral_referee": True})
    assert "Move to " in club.page("referee").text
    assert "No referee plays" in club.page("red-overlord").text
    club.do("referee", "look")
    assert club.briefing("red-overlord")["looked_in"] == []
    club.do("referee", "configure", rules={"neutral_referee": False})
    assert club.briefing("red-overlord")["looked_in"] == [2]


def test_the_referees_own_seat_is_one_step_from_the_desk_and_changing_it_is_a_look(club):
    club.do("referee", "play_as", seat="red-overlord")
    assert club.page("referee", "my-seat/").headers["Location"] == club.address("red-overlord")
    own = club.browser("referee").get(club.address("red-overlord")).text
    assert f'href="{club.address("referee")}" class="button small">Desk' in own
    told = club.briefing("blue-overlord")
    assert (told["referees_play"], told["looked_in"]) == (["red"], [])
    club.do("referee", "play_as", seat="blue-overlord")
    assert club.briefing("blue-overlord")["looked_in"] == [2]


def test_the_two_room_desk_hides_nothing(war):
    war.order("red-1", "move", "ford")
    desk = war.page("referee").text
    assert ("Move to " in desk, "Look at everything" in desk) == (True, False)


def test_a_report_that_holds_up_the_end_of_the_war_can_be_counted_without_a_look(club):
    club.do("referee", "configure", turns=2)
    club.do("red-overlord", "report", army="blue-1", by="red-1")
    club.do("referee", "end_turn", turn=2)
    assert "Count it" in club.page("referee", "battle/").text
