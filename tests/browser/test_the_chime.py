from tests.support.browsers import press
from tests.support.hands import shows_turn

# Every stroke sounds each of its partials once.
COUNT_STROKES = """pitch => {
  const start = OscillatorNode.prototype.start;
  window.strokes = 0;
  OscillatorNode.prototype.start = function (when) {
    window.strokes += this.frequency.value === pitch;
    start.call(this, when);
  };
}"""
GREAT_BELL_HUM = 165


def test_one_tap_lets_the_battle_room_strike_three_at_each_bell(served, devices):
    war = served.small_war()
    hall = devices.seat(war, "battle-room")
    hall.evaluate(COUNT_STROKES, GREAT_BELL_HUM)
    war.ring()
    shows_turn(hall, 2)
    assert hall.evaluate("strokes") == 0
    press(hall, "Tap for the chime")
    hall.locator("#sound").wait_for(state="hidden")
    war.ring()
    shows_turn(hall, 3)
    assert hall.evaluate("strokes") == 3
