import gc
import textwrap

import pytest
from hypothesis import settings

import generator
from generator.drawing.picture import Picture

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150)
settings.load_profile("seeded")
# As `fallen` does. At the default, each few tests would have all the tables searched for garbage.
gc.set_threshold(200_000)


def pytest_addoption(parser):
    parser.addoption(
        "--refresh-goldens", action="store_true", help="Rewrite tests/goldens from today's output."
    )


@pytest.fixture(scope="session")
def built_in():
    return generator.load_tables()


@pytest.fixture
def blank_pictures(monkeypatch):
    """For tests in which only the room that the pictures take matters."""
    for name in ("covers.draw_cover", "covers.draw_headpiece", "maps.draw_site_map"):
        monkeypatch.setattr(
            f"generator.drawing.{name}", lambda _, width, height, *__: Picture(width, height)
        )


@pytest.fixture
def pack(tmp_path):
    """Loads YAML text as a user's table file."""

    def load(text, name="mine.yaml"):
        path = tmp_path / name
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return generator.load_tables(path)

    return load
