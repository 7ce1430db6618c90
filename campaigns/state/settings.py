"""What the organiser has chosen for the event."""

from datetime import timedelta

from campaigns.documents import Stored
from campaigns.formats import People
from campaigns.rules.options import Options
from campaigns.rules.schedule import Schedule
from campaigns.rules.vocabulary import Words

LONGEST_TURN_AT_A_SITTING = 3600


class Settings(Stored):
    turns: int
    turn_seconds: int
    review: bool = False
    real_dice: bool = False
    options: Options = Options()
    words: Words = Words()
    people: People = "one_a_seat"
    table_game: str | None = None
    """What settles a fight, if not the card game."""
    stake_bonus: bool = False
    """Staked resource cards give a bonus in table games. New campaigns begin with it on."""
    schedule: Schedule | None = None
    """It comes before `turn_seconds`."""

    @property
    def usual_seconds(self) -> int:
        """How long a turn lasts, or on a schedule, the shortest of the week's."""
        schedule = self.schedule
        return int(schedule.shortest_gap.total_seconds()) if schedule else self.turn_seconds

    @property
    def in_one_sitting(self) -> bool:
        """With turns of an hour or more, a campaign is played over days."""
        return self.usual_seconds < LONGEST_TURN_AT_A_SITTING

    @property
    def fair_warning(self) -> timedelta:
        """The time to dispute a report (D8), and from the reminder to the bell."""
        return min(timedelta(days=1), timedelta(seconds=self.usual_seconds / 4))
