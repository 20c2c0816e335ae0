import re
from itertools import count

from generator.catalog import load_tables
from generator.content import fresh_seeds


def test_fresh_seeds_are_speakable_and_inoffensive(monkeypatch):
    numbers = count()
    monkeypatch.setattr(fresh_seeds.os, "urandom", lambda size: next(numbers).to_bytes(size))
    tables = load_tables()
    fresh = [fresh_seeds.fresh_seed(tables) for _ in range(1500)]
    assert all(re.fullmatch(r"[a-z]+-[a-z]+-\d{4}", seed) for seed in fresh)
    assert len(set(fresh)) == len(fresh)
    words = {word for seed in fresh for word in seed.split("-")}
    assert {"seance", "ghostly", "parson"} < words
    assert not words & {"suicide", "insane", "hysterical", "mute", "telepathy"}
