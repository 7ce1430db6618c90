"""A club's rules as a file, from which its next season or another club can start."""

from collections import Counter
from functools import cache
from importlib.resources import files
from typing import Literal

from pydantic import ValidationError

from campaigns.formats import FORMATS, Format, People
from campaigns.limits import HouseRules, Input, OptionsInput, TeamSize, Turns, WordsInput, describe
from campaigns.parsing import parse_json
from campaigns.rules.errors import BadInput
from campaigns.rules.options import Options
from campaigns.rules.vocabulary import WORDS, Words
from campaigns.state.document import State

FORMAT = 1
CLUB = FORMATS["club"]


class RulesFile(Input):
    """Whatever it leaves out is as in the format `club`."""

    format: Literal[1] = 1
    turns: Turns = CLUB.turns
    armies: TeamSize = 3
    people: People = CLUB.people
    rules: OptionsInput
    words: WordsInput = WordsInput()
    house_rules: HouseRules = ""

    @property
    def options(self) -> Options:
        return self.rules.over(CLUB.options)

    @property
    def own_words(self) -> Words:
        return self.words.over(Words())

    def as_a_new_campaign(self) -> dict[str, object]:
        """Its fields of a `NewCampaign`."""
        terms = self.model_dump(include={"turns", "armies", "people", "house_rules"})
        return terms | {"format": "club", "rules": self.rules, "words": self.words}

    def as_a_format(self) -> Format:
        return Format("A club's own rules", "", self.options, self.turns, people=self.people)


def read(content: bytes) -> RulesFile:
    try:
        data = parse_json(content)
    except BadInput as error:
        raise _bad(f"This is not a rules file. {error.message}") from None
    if not isinstance(data, dict) or "rules" not in data:
        raise _bad("This is not a rules file: it has no “rules”.")
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        raise _bad("A newer Referee Desk saved these rules. Upgrade this one to use them.")
    try:
        file = RulesFile.model_validate(data)
    except ValidationError as error:
        raise _bad(f"In the rules file, {describe(error)}") from None
    file.options.require_workable()
    return file


def of_campaign(state: State) -> RulesFile:
    settings = state.settings
    first = (a for a in state.armies.values() if not (a.raised_in or a.is_overlords))
    return RulesFile(
        turns=state.cut_short.turns if state.cut_short else settings.turns,
        armies=max(Counter(army.faction for army in first).values()),
        people=settings.people,
        rules=OptionsInput(**vars(settings.options)),
        words=WordsInput(**{name: getattr(settings.words, name) or None for name in WORDS}),
        house_rules=state.house_rules,
    )


def example_text() -> bytes:
    return files(__name__).joinpath("example.json").read_bytes()


@cache
def example() -> RulesFile:
    return read(example_text())


def _bad(message: str) -> BadInput:
    return BadInput("bad_rules_file", message)
