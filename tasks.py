"""Sets up a checkout and runs one chore in it. Needs nothing but Python 3.11 or later.

python3 tasks.py zine [options of `fallen adventure`]
python3 tasks.py test [options of pytest]
python3 tasks.py lint
"""

import os
import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PANGO = {
    "apt-get": ["libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-subset0"],
    "brew": ["pango"],
}
CHROMIUM = {"apt-get": ["chromium"], "brew": ["--cask", "chromium"]}


def run(*command: str | Path) -> None:
    status = subprocess.run(command, cwd=ROOT, check=False).returncode
    if status:
        sys.exit(status)


def install_system(what: str, packages: dict[str, list[str]]) -> None:
    manager = next(filter(shutil.which, packages), None)
    if manager is None:
        print(f"{what} is missing, and neither apt nor Homebrew is here. See the README.")
        return
    print(f"Installing {what} with {manager}.", flush=True)
    if manager == "brew":
        run("brew", "install", *packages[manager])
        return
    as_root = [*["sudo"] * (os.geteuid() != 0), "env", "DEBIAN_FRONTEND=noninteractive"]
    run(*as_root, "apt-get", "update", "-qq")
    run(*as_root, "apt-get", "install", "-qqy", "--no-install-recommends", *packages[manager])


def set_up(*, for_development: bool) -> None:
    """Does nothing if this version of pyproject.toml has been set up already."""
    wanted = sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamps = [VENV / f"{name}.stamp" for name in ("development", "use")]
    if any(s.exists() and s.read_text() == wanted for s in stamps[: 1 if for_development else 2]):
        return
    if not (PROGRAMS / "pip").exists() and not (PROGRAMS / "pip.exe").exists():
        if not find_spec("ensurepip"):
            version = "{}.{}".format(*sys.version_info)
            install_system("Python's venv module", {"apt-get": [f"python{version}-venv"]})
        run(sys.executable, "-m", "venv", VENV)
    print("Installing fallen and its dependencies in .venv.", flush=True)
    target = ".[dev]" if for_development else "."
    run(
        PROGRAMS / "python",
        "-m",
        "pip",
        "install",
        "-q",
        "--disable-pip-version-check",
        "-e",
        target,
    )
    probe = [PROGRAMS / "python", "-c", "import weasyprint"]
    if subprocess.run(probe, capture_output=True, check=False).returncode:
        install_system("Pango", PANGO)
    if for_development and not any(map(shutil.which, ("chromium", "chromium-browser"))):
        install_system("Chromium", CHROMIUM)
    stamps[not for_development].write_text(wanted)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("fallen needs Python 3.11 or later.")
    chore, *options = sys.argv[1:] or [""]
    if chore not in ("zine", "test", "lint"):
        sys.exit(__doc__)
    if sys.platform == "darwin":
        # Where Homebrew puts Pango, and Python does not look.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib")
    # Without cached bytecode, every process that a test starts would compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    set_up(for_development=chore != "zine")
    if chore == "zine":
        run(PROGRAMS / "fallen", "adventure", *options)
    elif chore == "test":
        run(PROGRAMS / "pytest", "-q", "-n", "auto", "--dist", "worksteal", *options)
    else:
        run(PROGRAMS / "ruff", "check", ".")
        run(PROGRAMS / "ruff", "format", "--check", ".")
        run(PROGRAMS / "mypy")
        run(PROGRAMS / "lint-imports")


if __name__ == "__main__":
    main()
