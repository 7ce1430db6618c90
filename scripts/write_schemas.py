"""Writes down the shape of each stored format that has no snapshot yet. It overwrites none."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import django

if TYPE_CHECKING:
    from campaigns.documents import Reader

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "stored" / "schemas"
# Of a JSON schema, what decides how a stored value is read.
_FACTS = {
    *("type", "format", "const", "enum", "default", "pattern", "additionalProperties"),
    *("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"),
}

Schema = dict[str, Any]


def stored_types() -> dict[str, tuple["Reader[Any]", dict[str, Any]]]:
    """Each reader, with the models of what its documents hold as plain dicts."""
    from battles.games.catalogue import games
    from battles.games.match import MATCH
    from battles.practice.table import PRACTICE
    from campaigns.actions.base import WarChange, action_types
    from campaigns.storage import readers
    from refereedesk.backups.reading import CONTENTS
    from refereedesk.map_library.drafts import DRAFT

    changes = {f"change {n}": a for n, a in action_types().items() if issubclass(a, WarChange)}
    found: dict[str, tuple[Reader[Any], dict[str, Any]]] = {
        "campaign": (readers.STATE, changes),
        "published-turn": (readers.PUBLISHED, changes),
        "journal-entry": (readers.ENTRY, {}),
        "map": (readers.MAP, {}),
        "map-draft": (DRAFT, {}),
        "match": (MATCH, {}),
        "practice-table": (PRACTICE, {}),
        "backup": (CONTENTS, {}),
    }
    for game in games().values():
        moves = {f"move {move.model_fields['type'].default}": move for move in game.moves}
        found[game.name] = game.reader, moves
    return found


def path_of(name: str, version: int) -> Path:
    return FOLDER / f"{name}-{version}.txt"


def snapshot(reader: "Reader[Any]", inner: dict[str, Any]) -> str:
    """A line for each field, by its path. No class is named, so a class may be renamed."""
    lines: list[str] = []
    for root, model in sorted(({"document": reader.model} | inner).items()):
        schema = model.model_json_schema()
        lines += _lines(root, schema, schema.get("$defs", {}), {})
    return "".join(f"{line}\n" for line in lines)


def _lines(path: str, schema: Schema, definitions: Schema, seen: dict[str, str]) -> Iterator[str]:
    """`seen` has the path at which each definition was spelt out."""
    facts = {key: value for key, value in schema.items() if key in _FACTS}
    if isinstance(values := facts.get("additionalProperties"), dict):
        del facts["additionalProperties"]
    if "required" in schema:
        facts["required"] = sorted(schema["required"])
    if facts:
        yield f"{path} {json.dumps(facts, sort_keys=True)}"
    parts = [
        (f"{path}.{name}", each) for name, each in sorted(schema.get("properties", {}).items())
    ]
    parts += [(f"{path}[{n}]", each) for n, each in enumerate(schema.get("prefixItems", []))]
    parts += [(path, each) for each in schema.get("anyOf", []) + schema.get("oneOf", [])]
    parts += [
        (f"{path}[]", each) for each in (schema.get("items"), values) if isinstance(each, dict)
    ]
    if name := schema.get("$ref", "").rpartition("/")[2]:
        if name in seen:
            yield f"{path} as {seen[name]}"
        else:
            seen[name] = path
            parts.append((path, definitions[name]))
    for place, part in parts:
        yield from _lines(place, part, definitions, seen)


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "refereedesk.settings")
    django.setup()
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, (reader, inner) in stored_types().items():
        if not (path := path_of(name, reader.format)).exists():
            path.write_text(snapshot(reader, inner), encoding="utf-8")
            print(f"Wrote {path.name}")


if __name__ == "__main__":
    main()
