import shlex
import textwrap
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import pytest

from generator.catalog import load_tables
from generator.cli.main import run


class Read:
    """A file's tables, loaded."""

    def __init__(self, library):
        self.library = library
        self.ids = library.own_ids
        self.tables = [library.table(id) for id in self.ids]
        self.warnings = " ".join(map(str, library.warnings))

    @property
    def table(self):
        (table,) = self.tables
        return table

    @property
    def rows(self):
        return [(row.low, row.high, row.text) for row in self.table.rows]

    @property
    def odds(self):
        total = self.table.wheel.total
        return {row.text: Fraction(ways, total) for row, ways in self.table.weights().items()}

    def gives(self, id=None, count=200):
        return {result.text for result in self.library.roll(id or self.ids[0], "s", count)}


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def write(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def write_file(name, text):
        path = Path(name)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return path

    return write_file


@pytest.fixture
def read(write):
    return lambda name, text: Read(load_tables(write(name, text), keep_ids=True))


@pytest.fixture
def fallen(capsys, write):
    return lambda line: Outcome(run(shlex.split(line)), *capsys.readouterr())
