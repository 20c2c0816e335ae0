import json
import shlex
from typing import NamedTuple

import pytest

from generator.cli.main import run


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def fallen(capsys, monkeypatch, tmp_path):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run_line(line):
        status = run(shlex.split(line))
        return Outcome(status, *capsys.readouterr())

    return run_line
