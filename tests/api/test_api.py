from pathlib import Path
from threading import Event, Thread

import pytest

import generator
from generator.publishing.files.disk import locked


@pytest.fixture(scope="module")
def owl():
    return generator.adventure("owl", size="one-page")


def test_an_adventure_is_written_rerolled_and_explained(owl, tmp_path, capsys):
    saved, made = generator.write(owl, tmp_path, formats="json", author="Ann Onym")
    assert made.read_text() == generator.render(owl, "json")
    assert "Ann Onym" in generator.render(saved.parent, "md")
    rerolled = generator.reroll(saved, "title")
    assert owl.title != rerolled.title == generator.load_adventure(saved).title
    assert generator.reroll(owl, "title").draft == rerolled.draft
    assert generator.explain(saved, "title") != generator.explain(owl, "title")
    assert capsys.readouterr() == ("", "")


def test_a_batch_is_its_series(tmp_path):
    done = generator.batch("w", 2, out=tmp_path, formats=["yaml"], jobs=1, rank=8, layout="mini")
    saved = [generator.load_adventure(tmp_path / entry.files[0]) for entry in done.adventures]
    assert saved == list(generator.series("w", 2, rank=8, size="one-page"))
    assert done.files == [tmp_path / "manifest-w.json"]


def test_a_pdf_and_a_book_are_bytes(owl):
    printing = {"edition": "players", "theme": "plain"}
    zine, book = generator.pdf(owl, **printing), generator.anthology([owl], "Birds", **printing)
    assert zine[:4] == book[:4] == b"%PDF" and len(book) > len(zine)


def test_a_misspelled_print_option_is_named(owl):
    with pytest.raises(generator.UserError, match="Did you mean 'author'"):
        generator.render(owl, auther="Ann")


def test_a_second_run_waits_and_does_not_mix_the_folder(owl, tmp_path):
    folder = generator.write(owl, tmp_path / "trial", formats="yaml")[0].parent.name
    is_waiting, paths = Event(), []
    options = {"formats": "json", "tell": lambda _: is_waiting.set(), "made": paths.append}
    second = Thread(target=generator.write, args=(owl, tmp_path), kwargs=options)
    with locked(tmp_path / folder, pytest.fail):
        second.start()
        assert is_waiting.wait(30)
        Path(tmp_path, folder, "adventure.yaml").write_text("The first run's.")
    second.join()
    assert [path.parent.name for path in paths] == [f"{folder}-2"] * 2
