"""What is shipped runs the main job from any folder, with the checkout out of reach."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHIPPED = ["generator", "tables", "templates", "pyproject.toml", "README.md", "LICENSE"]


def run(*command, cwd, **options):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    return str(next((source / "dist").glob("*.whl")))


def git_url(source):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Ship"]):
        run("git", *arguments, cwd=source)
    return f"git+{source.as_uri()}"


def test_every_package_and_data_file_is_listed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    files = {path for path in ROOT.glob("generator/**/*.*") if "__pycache__" not in path.parts}
    modules = {path for path in files if path.suffix == ".py"}
    packages = {".".join(path.parent.relative_to(ROOT).parts) for path in modules}
    assert packages == set(listed["packages"]) - listed["package-dir"].keys()
    data = {
        path
        for package, patterns in listed["package-data"].items()
        for pattern in patterns
        for path in ROOT.joinpath(*package.split(".")).glob(pattern)
    }
    assert {path for path in files - modules - data if path.name[0] != "."} == set()


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_makes_a_zine(tmp_path, package):
    source, site, elsewhere = (tmp_path / name for name in ("source", "site", "elsewhere"))
    for folder in (source, elsewhere):
        folder.mkdir()
    for name in SHIPPED:
        copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
        copy(ROOT / name, source / name)
    install = ["install", "--no-deps", "--no-index", "--no-build-isolation", "--target", site]
    run(sys.executable, "-m", "pip", *install, package(source), cwd=elsewhere)
    shutil.rmtree(source, ignore_errors=True)
    # With -S, the dependencies can be imported but the checkout's own path file is never read.
    path = os.pathsep.join([str(site), sysconfig.get_path("purelib")])
    command = [sys.executable, "-S", site / "bin" / "fallen", "adventure", "--seed", "owl"]
    listed = run(*command, cwd=elsewhere, env=os.environ | {"PYTHONPATH": path})
    made = {Path(line).suffix: (elsewhere / line).read_bytes() for line in listed.splitlines()}
    assert made.keys() >= {".yaml", ".md", ".html", ".pdf"}
    assert made[".pdf"].startswith(b"%PDF")
