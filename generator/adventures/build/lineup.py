"""Which of a plot's suspects or leaders this adventure has."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from generator.adventures.build.writer import Writer
from generator.adventures.model import Request
from generator.adventures.people_settings import PRONOUNS_KEY
from generator.content.truth_shape import Member

Written = TypeVar("Written", bound=Member)


def roll_lineup(writer: Writer, fact: str, written: Sequence[Written], count: int) -> list[Written]:
    """`count` of them, and any others whom the user asked for. The rest leave the writer's cast."""
    chosen = [each for each in written if not each.spare or _is_wanted(each, writer.request)]
    while len(chosen) < min(count, len(written)):
        path, source = f"{fact}s/{len(chosen) + 1}", writer.source(f"{fact}s")
        chosen.append(writer.recorder.option(path, source, written, lambda e: e not in chosen))
    absent = {each.id for each in written if each not in chosen}
    cast = [role for role in writer.truth.cast if role.id not in absent]
    writer.truth = replace(writer.truth, cast=cast)
    writer.know(fact, *(each.id for each in chosen))
    return [each for each in written if each in chosen]


def _is_wanted(member: Member, request: Request) -> bool:
    settings = request.settings
    return member.id in (
        settings.get("culprit"),
        *(key.removesuffix(PRONOUNS_KEY) for key in settings),
    )
