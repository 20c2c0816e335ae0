"""Times `campaign next` in a season's first and last weeks, and its book against one zine.

Times are CPU seconds of cold runs. The book's is its own process's, and half of its two workers'.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import generator

TIMED = """
import os, sys
from generator.cli.main import run
assert run(sys.argv[1:]) == 0
t = os.times()
print(t.user + t.system + (t.children_user + t.children_system) / 2)
"""


def seconds(*words):
    command = [sys.executable, "-c", TIMED, *map(os.fspath, words)]
    return float(subprocess.run(command, capture_output=True, check=True).stdout.split()[-1])


def week(folder):
    """The least of three runs, each on a copy."""
    copies = (shutil.copytree(folder, folder.with_name(f"copy-{next(NUMBERS)}")) for _ in range(3))
    return min(seconds("campaign", "next", copy, "--format", "md") for copy in copies)


NUMBERS = iter(range(100))

with TemporaryDirectory() as temporary:
    long, short = Path(temporary, "long"), Path(temporary, "short")
    generator.campaign_new(long, "owl", length=12)
    first = week(long)
    for _ in range(11):
        generator.campaign_next(long, formats=["yaml"])
        generator.campaign_record(long, 1)
    last = week(long)
    print(f"next: {first:.2f} s in week 1 and {last:.2f} s in week 12, or {last / first:.2f} times")
    generator.campaign_new(short, "owl")
    zine = seconds("adventure", "--seed", "owl", "--set", "form=heist", "-f", "pdf", "-o", short)
    book = seconds("campaign", "book", short, "--jobs", "2")
    print(f"book: {book:.2f} s against {zine:.2f} s for one zine, or {book / zine:.2f} times")
