"""Making a report, disputing one, and taking one back (B4, D7, D8)."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime

from battles.rules import tables
from campaigns.rules import reports, results, settling
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.results import Ruleset
from campaigns.rules.war import Battle, OpenReport, Report, War


@dataclass(frozen=True)
class Speaker:
    """A player at a table."""

    army: str
    """The one that they report as."""
    armies: Collection[str]
    """All of that side that they lead."""


def report(
    war: War,
    battle: Battle,
    speaker: Speaker,
    claim: Report,
    turn: int,
    rules: Ruleset,
    now: datetime,
) -> Outcome:
    """Keeps a player's word, and enters whatever that settles."""
    victors = [r.says.by for r in battle.open_reports if r.says.by and reports.agree(r.says, claim)]
    results.check(war, battle, claim, absent=victors)
    if claim.drawn:
        tables.require_a_say(war, battle, speaker.army)
    elif not victors:
        claim = _with_its_victor(war, battle, claim, rules)
    for word in _words(speaker, claim, now):
        battle = _with_word(war, battle, speaker, word)
    after, events = settling.enter_agreed(war.with_battle(battle), turn, rules)
    # An offer of a truce from before the game must not end the battle under its report.
    for reported in (each for each in after.battles if each.id == battle.id and each.open_reports):
        after = after.with_battle(replace(reported, for_truce=()))
    details = None if events else claim.details  # A result tells them itself.
    kind = Kind.REPORTED_LOSS if rules.options.defeat == "retreat" else Kind.REPORTED
    told = Event(kind, claim.army, other=speaker.army, details=details)
    if claim.drawn:
        told = Event(Kind.REPORTED_DRAW, speaker.army, details=details)
    return after, [told, *events]


def _with_its_victor(war: War, battle: Battle, claim: Report, rules: Ruleset) -> Report:
    """D7: where a result counts for something, nobody can deny the rival their win."""
    if len(war.sides(claim.fallen)) > 1:
        raise BadInput("several_factions", "One report covers armies of one faction.")
    foes = war.foes(claim.army, battle.armies)
    counts = reports.win_counts(war, battle, rules.options)
    if claim.by is None and len(war.sides(foes) if counts else foes) == 1:
        return replace(claim, by=foes[0])
    if counts and claim.by not in results.rivals(war, battle, claim.army):
        raise BadInput("not_a_rival", "Say which rival at the table won, in 'by'.")
    return claim


def _words(speaker: Speaker, claim: Report, now: datetime) -> list[OpenReport]:
    """A player admits the defeat of their own armies, and only reports that of any others."""
    word = OpenReport(speaker.army, claim, now)
    if claim.drawn:
        return [word]
    own = claim.only_of(speaker.armies)
    admitted = own and replace(word, says=own, admitted=True)
    return [each for each in (admitted, word.without(speaker.armies)) if each]


def _with_word(war: War, battle: Battle, speaker: Speaker, word: OpenReport) -> Battle:
    """It replaces what its speaker has said of the same game, and nothing else."""
    others = [each for each in battle.open_reports if each.reporter not in speaker.armies]
    gives_way = word.admitted or any(reports.agree(each.says, word.says) for each in others)
    kept = []
    for old in battle.open_reports:
        same = reports.agree(old.says, word.says)
        if old in others or not (same or reports.clash(war, battle, old, word)):
            disputers = (a for a in old.disputed_by if not (same and a in speaker.armies))
            kept.append(replace(old, disputed_by=tuple(disputers)))
            continue
        unchanged = old.says.claim == word.says.claim
        if old.carried and not (unchanged or gives_way):
            raise _carried()
        word = replace(
            word,
            since=old.since if unchanged else word.since,
            carried=word.carried or old.carried,
            disputed_by=old.disputed_by if same else word.disputed_by,
        )
        if set(old.says.fallen) & set(word.says.fallen) and (rest := old.without(word.about)):
            kept.append(rest)
    return replace(battle, open_reports=(*kept, word))


def answers_a_report(war: War, battle: Battle, word: OpenReport) -> bool:
    """Whether it only confirms or disputes what others have said."""
    others = [each for each in battle.open_reports if each.reporter != word.reporter]
    confirmed = [each.says for each in others if reports.agree(each.says, word.says)]
    if confirmed and set(word.says.fallen) <= {army for each in confirmed for army in each.fallen}:
        return True
    return any(reports.clash(war, battle, word, each) for each in others)


def find(battle: Battle, reporter: str, about: str) -> OpenReport:
    for each in battle.open_reports:
        if each.reporter == reporter and about in each.about:
            return each
    raise Refusal("no_report", "That report is no longer open.")


def dispute(war: War, battle: Battle, speaker: Speaker, disputed: OpenReport) -> Outcome:
    if disputed.reporter in speaker.armies:
        raise Refusal("own_report", "That is your own report.")
    if not reports.is_in_the_game(war, battle, disputed, speaker.armies):
        raise Refusal("not_your_game", "Only those who played that game can dispute its report.")
    if speaker.army in disputed.disputed_by:
        raise Refusal("already_disputed", "You have disputed that report already.")
    marked = replace(disputed, disputed_by=(*disputed.disputed_by, speaker.army))
    now = tuple(marked if each == disputed else each for each in battle.open_reports)
    told = Event(Kind.REPORT_DISPUTED, speaker.army, other=disputed.reporter)
    return war.with_battle(replace(battle, open_reports=now)), [told]


def withdraw(
    war: War, battle: Battle, reporter: str, about: str | None, by_referee: bool
) -> Outcome:
    """With no `about`, all of that army's."""
    own = [each for each in battle.open_reports if each.reporter == reporter]
    own = [each for each in own if about in (None, *each.about)]
    if not own:
        raise Refusal("no_report", "That army has no report to withdraw.")
    if any(each.carried for each in own) and not by_referee:
        raise _carried()
    return without(war, battle, own), [Event(Kind.REPORT_WITHDRAWN, reporter)]


def without(war: War, battle: Battle, gone: Collection[OpenReport]) -> War:
    kept = tuple(each for each in battle.open_reports if each not in gone)
    return war.with_battle(replace(battle, open_reports=kept))


def _carried() -> Refusal:
    return Refusal(
        "report_carried",
        "Your report has carried this battle over a bell, so only a referee can take it back.",
    )
