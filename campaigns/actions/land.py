"""What a referee writes for their own club: the provinces' notes and bonuses, and house rules."""

from typing import Literal

from pydantic import Field

from campaigns.actions.base import Action, Actor, Facts
from campaigns.journal.entries import NoteKind
from campaigns.limits import Bonus, HouseRules, Id, ProvinceNote
from campaigns.rules.orders import require_province
from campaigns.state.document import State
from campaigns.state.replaced import ProvinceTerms
from campaigns.storage import campaign_maps
from campaigns.storage.working_copy import WorkingCopy


class SetProvince(Action):
    """Changes what is given of a province's note and bonus. Sizes that are set stay (L1, L2)."""

    type: Literal["set_province"] = "set_province"
    province: Id
    note: ProvinceNote | None = Field(None, description="Null takes it away.")
    bonus: Bonus | None = Field(None, description="Null is 0.")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        require_province(working.map.board, self.province)
        values = {"note": self.note or "", "bonus": self.bonus or 0}
        given = {name: value for name, value in values.items() if name in self.model_fields_set}
        old, before = working.map.file, self._terms(working)
        new = (p.model_copy(update=given) if p.id == self.province else p for p in old.provinces)
        digest = campaign_maps.keep(old.model_copy(update={"provinces": tuple(new)}))
        working.map, working.state.fit_map = campaign_maps.load(digest), False
        now, earlier = self._terms(working), working.state.replaced.provinces
        if before != now and (before.note or before.bonus):
            earlier[self.province] = before
        elif earlier.get(self.province) == now:
            del earlier[self.province]
        name = working.names.province(self.province)
        working.note(NoteKind.PROVINCE_SET, text=name, number=now.bonus)

    def _terms(self, working: WorkingCopy) -> ProvinceTerms:
        bonus = working.map.board.provinces[self.province].bonus
        return ProvinceTerms(note=working.map.notes.get(self.province, ""), bonus=bonus)


class SetHouseRules(Action):
    """Replaces the house rules. Null takes them away."""

    type: Literal["set_house_rules"] = "set_house_rules"
    text: HouseRules | None = Field(None, description="In Markdown. HTML stays text.")

    def facts(self, state: State, actor: Actor) -> Facts:
        return {"saved": state.replaced.house_rules_saved}

    def is_a_repeat(self, working: WorkingCopy, actor: Actor) -> bool:
        return working.state.house_rules == (self.text or "")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state, replaced = working.state, working.state.replaced
        replaced.house_rules = state.house_rules or replaced.house_rules
        replaced.house_rules_saved += 1
        state.house_rules = self.text or ""
        working.note(NoteKind.HOUSE_RULES_SET)
