import secrets
from argparse import ArgumentParser
from typing import Any

from battles.games.catalogue import games
from campaigns.formats import FORMATS
from campaigns.models import Entry
from refereedesk.bots.rehearsal import rehearse
from refereedesk.briefings.scores import results
from refereedesk.host import database
from refereedesk.management.base import DeskCommand, add_rules_argument, read_rules


class Command(DeskCommand):
    help = "Bots play a whole campaign through the real actions, and the standings are printed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seed", type=int, help="the same seed plays the same campaign")
        parser.add_argument(
            "--format",
            choices=FORMATS,
            default="classic",
            metavar="NAME",
            help=f"the kind of event: {', '.join(FORMATS)}",
        )
        add_rules_argument(parser)
        parser.add_argument(
            "--table-game", metavar="NAME", help=f"play every fight out: {', '.join(games())}"
        )
        parser.add_argument("--data", metavar="DIR", help="keep the campaign in this data folder")

    def handle(self, *args: Any, **options: Any) -> None:
        seed = secrets.randbelow(1_000_000) if options["seed"] is None else options["seed"]
        own = options["rules"] and read_rules(options["rules"])
        shape = own.as_a_new_campaign() if own else {"format": options["format"]}
        with database.opened():
            loaded = rehearse(seed, options["table_game"], **shape)
        names = loaded.map.names_in(loaded.state)
        ending = results(loaded.state, names)
        assert ending is not None
        if game := loaded.state.settings.table_game:
            moves = Entry.objects.filter(campaign=loaded.state.id, body__type="duel_move").count()
            self.stdout.write(
                f"{games()[game].title}: {loaded.state.duels_begun} duels, {moves} moves"
            )
        self.stdout.write(f"Standings after {loaded.state.turn.number} turns (seed {seed})")
        self.stdout.write(f"{'Rank':<6}{'Faction':<16}{'Score':>6}{'Home':>6}  Capitol")
        for row in ending.rows:
            self.stdout.write(
                f"{row.rank:<6}{names.faction(row.faction):<16}{row.score:>6}{row.home:>6}"
                f"  {'held' if row.holds_capitol else 'lost'}"
            )
        self.stdout.write(f"Winner: {' and '.join(map(names.faction, ending.winners)) or 'nobody'}")
