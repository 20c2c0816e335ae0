import textwrap

import pytest
from hypothesis import settings

import generator

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--refresh-goldens", action="store_true", help="Rewrite tests/goldens from today's output."
    )


@pytest.fixture(scope="session")
def built_in():
    return generator.load_tables()


@pytest.fixture
def pack(tmp_path):
    """Loads YAML text as a user's table file."""

    def load(text, name="mine.yaml"):
        path = tmp_path / name
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return generator.load_tables(path)

    return load
