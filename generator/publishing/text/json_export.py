"""An adventure as JSON: references resolved, with exits and clues spelled out."""

import msgspec
from msgspec import to_builtins
from msgspec.structs import asdict

from generator.publishing.view import View
from generator.rolling.markup import unveiled


def adventure_json(view: View) -> str:
    """One line. Every key is present, even where the saved file leaves a default out."""
    adventure = view.adventure
    record, chief = adventure.record, adventure.threat.blocks[0]
    content = {
        name: to_builtins(value)
        for name, value in asdict(adventure).items()
        if name not in ("draft", "record", "solo")
    }
    content["form"], content["suspects"] = adventure.form, content["play"].get("suspects", [])
    content["title"] = view.title
    content["site"]["name"] = view.site.name
    entries = [*content["site"]["spaces"], *content["site"]["rooms"]]
    for space, entry in zip(adventure.site.every_space, entries, strict=True):
        entry["number"] = view.numbers[space.id]
        entry["entrance"], entry["entrance_name"] = bool(space.entrance), space.entrance
        entry["exits"] = to_builtins(adventure.exits(space))
    content["clues"] = to_builtins(adventure.clues)
    content["threat"] = {"name": chief.name, **chief.stats, **content["threat"]}
    content |= {"version": record.version, "tables": record.tables, "command": view.command}
    return unveiled(msgspec.json.encode(content).decode()) + "\n"
