import re

import pytest
from msgspec.structs import replace

import generator
from generator.adventures.resolving import resolve
from generator.adventures.saving import parse_saved, saved_text
from generator.publishing.formats import Publication
from generator.publishing.print_options import PrintOptions


@pytest.fixture(scope="module")
def owl():
    return generator.adventure("owl", pregens=6, rank=10)


@pytest.mark.parametrize("seed", range(12))
def test_reasons_are_public_and_names_are_their_own(seed):
    draft = generator.adventure(str(seed), pregens=6).draft
    names = [each.name.split()[0] for each in (*draft.pregens, *draft.cast, *draft.mentioned)]
    assert len(set(names)) == len(names)
    assert len({pregen.reason for pregen in draft.pregens}) == 6
    public = {"town", "tavern", "token", *(person.id for person in draft.cast if not person.at)}
    for pregen in draft.pregens:
        ids = set(re.findall(r"\{([\w-]+)", pregen.reason.lower()))
        assert ids and ids <= public | {draft.operation.patron}


def test_pregens_change_nothing_else(owl):
    plain = generator.adventure("owl", rank=10).draft
    assert replace(owl.draft, pregens=[], record=plain.record, warnings=plain.warnings) == plain
    assert {pregen.stats["Rank"] for pregen in owl.pregens} == {"10"}


def test_they_are_saved_and_follow_a_renaming(owl, tmp_path):
    draft = parse_saved(tmp_path / "adventure.yaml", saved_text(owl.draft)).draft
    assert draft.pregens == owl.draft.pregens
    draft.settlement.name = draft.settlement.tavern = "Elsewhere"
    assert any("Elsewhere" in pregen.reason for pregen in resolve(draft).pregens)


@pytest.mark.parametrize("edition", ["spinner", "players"])
@pytest.mark.parametrize("format", ["md", "html", "print-html", "json"])
def test_each_format_has_them(owl, format, edition):
    text = Publication(owl.draft, options=PrintOptions(edition=edition)).text(format)
    assert all(pregen.name in text for pregen in owl.pregens)


def test_the_colophon_asks_for_them(owl):
    assert "--pregens 6" in Publication(owl.draft).text("md")
