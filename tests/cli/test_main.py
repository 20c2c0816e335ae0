"""The command as a whole process: its streams, its ways of ending, and shell completion."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from generator.version import VERSION

FALLEN = [sys.executable, "-c", "from generator.cli.main import main; main()"]
ENDLESS = [*FALLEN, "location", "--seed", "owl", "--count", "100000"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def environment(**extra):
    return {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"} | extra


def output(*arguments, **extra):
    done = subprocess.run([*FALLEN, *arguments], env=environment(**extra), check=True, **PIPES)
    return done.stdout.decode()


def on_a_terminal(*arguments, **extra):
    reader, terminal = os.openpty()
    env = environment(TERM="xterm", **extra)
    subprocess.run([*FALLEN, *arguments], stdout=terminal, env=env, check=True)
    shown = os.read(reader, 65536)
    os.close(reader)
    os.close(terminal)
    return shown


def test_version(fallen):
    assert fallen("--version") == (0, f"fallen {VERSION}\n", "")


def test_an_unknown_command_gets_a_suggestion(fallen):
    outcome = fallen("tavren")
    assert outcome.status == 2
    assert "tavern" in outcome.err


def test_the_hash_seed_changes_nothing():
    line = ["treasure", "--grade", "odd", "--seed", "owl", "--count", "30"]
    assert output(*line, PYTHONHASHSEED="1") == output(*line, PYTHONHASHSEED="2")


def test_npc_imports_nothing_heavy():
    code = "import sys; from generator.cli.main import run; run(['npc']); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], text=True, check=True, **PIPES)
    modules = set(done.stdout.split())
    assert "jinja2" in modules
    assert not modules & {"rich", "numpy", "markdown", "weasyprint", "generator.adventures"}


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(ENDLESS, env=environment(), **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@posix_only
def test_ctrl_c_ends_quietly():
    def heed_ctrl_c():
        # A test run in the background inherits a SIGINT that is ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(ENDLESS, env=environment(), preexec_fn=heed_ctrl_c, **PIPES) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full:
        line = [*FALLEN, "npc", "--seed", "owl"]
        done = subprocess.run(line, stdout=full, stderr=subprocess.PIPE, env=environment())
    assert (done.returncode, done.stderr) == (1, b"Error: No space left on device.\n")


def test_a_pipe_gets_utf_8_whatever_the_locale():
    assert output("roll", "esoterica-noun", "--die", "1", PYTHONIOENCODING="ascii") == "Séance\n"


@posix_only
def test_a_terminal_gets_styles_and_characters_that_it_can_show():
    shown = on_a_terminal("creature", "galdr", "--seed", "owl", PYTHONIOENCODING="ascii")
    assert b"\x1b[" in shown
    text = re.sub(r"\x1b\[[\d;]*m", "", shown.decode("ascii"))
    assert "village's" in text
    assert not re.search(r"[*#?]", text)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("tav", ["tavern"]),
        ("creature giant", ["giant-flay-spider", "giant-rat"]),
        ("roll suffer", ["suffer-fate"]),
        ("npc --position p", ["philosopher", "performer", "pilgrim"]),
        ("treasure --grade m", ["magical"]),
    ],
)
def test_completion(typed, offered):
    shell = {"COMP_WORDS": f"fallen {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert output(_FALLEN_COMPLETE="complete_bash", **shell).split() == offered
