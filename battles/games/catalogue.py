"""Finds the games."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

import battles.games
from battles.games.protocol import Game
from campaigns.parsing import register
from campaigns.rules.errors import BadInput

AnyGame = Game[Any, Any]


@cache
def games() -> Mapping[str, AnyGame]:
    packages = (each.name for each in pkgutil.iter_modules(battles.games.__path__) if each.ispkg)
    modules = (import_module(f"battles.games.{package}") for package in packages)
    found: dict[str, AnyGame] = {}
    for game in (module.GAME for module in modules if hasattr(module, "GAME")):
        register(found, game.name, game)
    return found


def game_named(name: str) -> AnyGame:
    if name not in games():
        known = ", ".join(games())
        raise BadInput("unknown_game", f"There is no table game {name[:80]!r}. There are: {known}.")
    return games()[name]
