import pytest

from generator.catalog import load_tables
from generator.rolling.recorder import Recorder


@pytest.fixture(scope="package")
def tables():
    return load_tables()


@pytest.fixture
def many(tables):
    """Rolls something for a run of seeds."""

    def roll_many(roll, count, **choices):
        return [
            roll(Recorder.below(tables.roller("many", each)), **choices) for each in range(count)
        ]

    return roll_many
