import pytest

from battles.games.generals import GAME, board
from battles.games.generals.troops import TROOPS
from campaigns.rules.errors import BadInput
from tests.battles.games.generals.fields import ANN, BO, CY, DI, Loaded, Table, battle


def mustered(*armies, rolls):
    table = Table(len(armies), Loaded(*rolls))
    for player, army in enumerate(armies):
        table.play(player, "muster", army=army)
    return table


def place_all(table):
    """Gives who placed each piece."""
    placers = []
    while table.state.stage == "placing":
        placers.append(player := table.state.active)
        view = table.view(player)
        table.play(player, "place", kind=next(iter(view.reserve)), square=view.free_squares[0])
    return placers


@pytest.mark.parametrize(
    ("kind", "cost", "movement", "damage", "health"),
    [
        ("general", 0, 0, 1, 2),
        ("grunt", 1, 1, 1, 2),
        ("shield", 2, 1, 1, 4),
        ("warrior", 2, 1, 2, 2),
        ("scout", 2, 2, 1, 2),
        ("tank", 3, 1, 1, 6),
        ("berserker", 3, 1, 3, 2),
        ("protector", 4, 1, 2, 6),
        ("gladiator", 4, 1, 3, 4),
        ("assassin", 4, 2, 3, 2),
        ("champion", 6, 2, 3, 4),
    ],
)
def test_a_piece_has_the_rulebooks_numbers(kind, cost, movement, damage, health):
    assert TROOPS[kind].cost == cost
    assert battle(f"{kind} d4", "").numbers("d4") == (movement, damage, health, health)


@pytest.mark.parametrize(
    ("players", "drawing"),
    [
        (2, "1111...... 111....... 11........ 1......... ....A..... "
            ".....B.... .........2 ........22 .......222 ......2222"),
        (4, "1111..2222 111....222 11......22 1........2 ....AB.... "
            "....DC.... 4........3 44......33 444....333 4444..3333"),
    ],
)  # fmt: skip
def test_corners_go_clockwise_and_each_resource_square_is_nearest_its_owner(players, drawing):
    def mark(cell):
        if cell.resource is not None:
            return "ABCD"[cell.resource]
        return "." if cell.home is None else str(cell.home + 1)

    assert "".join(map(mark, Table(players).view(None).cells())) == drawing.replace(" ", "")


@pytest.mark.parametrize("army", [{"champion": 1, "assassin": 1}, {"grunt": 9}, {"grunt": 1}])
def test_an_army_of_up_to_ten_points_gets_one_general(army):
    table = Table()
    table.play(ANN, "muster", army=army)
    assert table.view(ANN).reserve == {"general": 1, **army}


@pytest.mark.parametrize(
    ("army", "why"),
    [
        ({"champion": 1, "assassin": 1, "grunt": 1}, "that costs 11 points, of 10."),
        ({"grunt": 10}, "only 9 followers fit beside your General."),
        ({"grunt": 0}, "a General needs at least one follower."),
    ],
)
def test_an_army_must_be_affordable_fit_and_have_a_follower(army, why):
    assert Table().refusal(ANN, "muster", army=army) == f"Forming an army: {why}"


@pytest.mark.parametrize("army", [{"general": 1}, {"dragon": 1}, {"champion": 2, "grunt": -2}])
def test_only_followers_can_be_recruited(army):
    with pytest.raises(BadInput, match="army"):
        Table().play(ANN, "muster", army=army)


def test_an_army_is_formed_once_and_nothing_moves_until_all_are():
    table = Table()
    table.play(BO, "muster", army={"tank": 1})
    assert GAME.waiting_for(table.state) == [ANN]
    assert "yours is formed" in table.refusal(BO, "muster", army={"grunt": 1})
    assert table.refusal(BO, "place", kind="tank", square="j1").startswith("Placing")
    assert "not all placed" in table.refusal(ANN, "end_turn")


def test_an_army_is_secret_until_it_is_placed():
    one, other = (
        mustered(army, {"grunt": 1}, rolls=(6, 1)) for army in ({"champion": 1}, {"scout": 5})
    )
    for table in one, other:
        table.play(ANN, "place", kind="general", square="a10")
    assert one.view(ANN) != other.view(ANN)
    assert (one.view(BO), one.view(None)) == (other.view(BO), other.view(None))
    assert GAME.holds_secrets(one.state)
    place_all(one)
    assert not GAME.holds_secrets(one.state)


def test_the_highest_roll_goes_first_and_only_those_who_tie_roll_again():
    table = mustered(*[{"grunt": 1}] * 4, rolls=(5, 2, 5, 4, 1, 3))
    assert table.log[-3:] == [
        "The roll for order: Ann 5, Bo 2, Cy 5, Di 4.",
        "The roll for order: Ann 1, Cy 3.",
        "Cy goes first.",
    ]


def test_pieces_are_placed_one_at_a_time_clockwise_passing_over_those_who_have_finished():
    table = mustered({"grunt": 3}, {"grunt": 1}, {"grunt": 1}, {"grunt": 2}, rolls=(1, 2, 6, 3))
    assert place_all(table) == [CY, DI, ANN, BO, CY, DI, ANN, BO, DI, ANN, ANN]
    assert (GAME.stage(table.state), table.state.active) == ("Round 1", CY)


def test_a_full_army_fills_its_starting_squares():
    table = mustered({"grunt": 9}, {"grunt": 1}, rolls=(6, 1))
    place_all(table)
    assert {piece.square for piece in table.state.pieces_of(ANN)} == set(board.CORNERS[0])


@pytest.mark.parametrize(
    ("player", "kind", "square", "why"),
    [
        (BO, "grunt", "i1", "it is Ann’s turn."),
        (ANN, "grunt", "b10", "you have no Grunt to place."),
        (ANN, "general", "b10", "you have no General to place."),
        (ANN, "tank", "e10", "e10 is not a starting square of yours."),
        (ANN, "tank", "i1", "i1 is not a starting square of yours."),
        (ANN, "tank", "a10", "a square holds one piece."),
    ],
)
def test_a_piece_goes_in_turn_on_a_free_starting_square(player, kind, square, why):
    table = mustered({"tank": 1}, {"grunt": 1}, rolls=(6, 1))
    table.play(ANN, "place", kind="general", square="a10")
    table.play(BO, "place", kind="general", square="j1")
    assert table.refusal(player, "place", kind=kind, square=square) == f"Placing: {why}"


def test_the_others_roll_once_the_last_to_form_an_army_concedes():
    table = Table(4, Loaded(1, 6, 2))
    for player in ANN, BO, CY:
        table.play(player, "muster", army={"grunt": 1})
    table.concede(DI)
    assert place_all(table) == [BO, CY, ANN] * 2


def test_if_the_first_player_concedes_while_placing_the_next_begins_round_one():
    table = mustered(*[{"grunt": 1}] * 4, rolls=(6, 1, 1, 1))
    table.concede(ANN)
    assert place_all(table) == [BO, CY, DI] * 2
    assert (GAME.stage(table.state), table.state.active) == ("Round 1", BO)
