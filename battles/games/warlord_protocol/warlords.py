"""The six factions and their Warlords, with the rulebook's rating of how hard each is to play."""

FACTIONS = {
    "Divine Machine": {"Athereal": "low", "Zita": "medium", "Augustus & Scar": "high"},
    "Cybernetic Federation": {"Athena": "medium", "Emmit": "high", "Jason": "high"},
    "Awakened Legion": {"Afreen": "medium", "Alexander": "medium", "Zamia": "high"},
    "Legacy Militia": {"Ayden": "low", "Minerva": "low", "Amirah": "medium"},
    "Nova Genesis": {"Elymas": "low", "Adara": "medium", "Simon": "medium"},
    "United Human Coalition": {"Karia": "low", "Irvine": "medium", "Johanna": "medium"},
}
FACTION_OF = {warlord: faction for faction, warlords in FACTIONS.items() for warlord in warlords}
