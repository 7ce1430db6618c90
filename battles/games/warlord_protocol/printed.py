"""The columns of a club's card list."""

from battles.games.printed import CardKind, Column

_COST = Column("Cost", "recruit", "cost", blank=None)
_PRICED = Column("Cost", "recruit", "cost", required=True)

PRINTED_CARDS = (
    CardKind("Infantry", (_COST, Column("Attack", "infantry", "number", required=True))),
    CardKind("Fortification", (_COST, Column("Defence", "fortification", "number", required=True))),
    CardKind("Action", (_PRICED,)),
    CardKind("Resource", (_PRICED,)),
    CardKind("Territory", (Column("Points", "territory", "points", required=True),)),
    CardKind("Bioweapon", (Column("Health", "bioweapon", "health", required=True, lowest=1),)),
)
