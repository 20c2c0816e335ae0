import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

import generator
from generator.cli.main import run
from generator.publishing.html.inline_markup import as_plain
from generator.publishing.solo.gamebook import Gamebook
from generator.rolling.streams import Stream
from generator.solo.player import Player
from generator.solo.sealing import seal

MARKUP = '<img src=x onerror="window.hit=1">'


@pytest.fixture(scope="module")
def mystery():
    return generator.adventure("owl", settings={"truth": "one-coat", "town": MARKUP})


@pytest.fixture(scope="module")
def book(mystery):
    return seal(mystery.draft).book


@pytest.fixture(scope="module")
def file(mystery, tmp_path_factory):
    return generator.write(
        mystery, tmp_path_factory.mktemp("solo"), formats="html", edition="solo"
    )[1]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, file):
    page = browser.new_page(viewport={"width": 320, "height": 640})
    errors = []
    page.on("pageerror", errors.append)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(file.as_uri())
    page.locator("[data-rogue]").first.click()
    yield page
    assert errors == []
    page.close()


def test_the_source_shows_no_secret(mystery, file):
    source = file.read_text("utf-8")
    names = [person.name for person in mystery.cast if person.name not in mystery.title]
    places = [space.name for space in mystery.site.spaces]
    clues = [clue.text for clue in mystery.clues]
    assert [text for text in (*names, *places, *clues) if as_plain(text) in source] == []
    assert file.parent.name == "solo"


def test_the_page_plays_as_the_scripted_player_does(book, file, page):
    for seed in "abc":
        player = Player(book, Stream(seed))
        is_won = player.play()
        moves = [
            {"choice": m} if isinstance(m, str) else {"roll": {"faces": m}} for m in player.moves
        ]
        start = [{"asksForEveryRoll": True}, {"sheet": book.rules.rogues[0].values}]
        page.evaluate(
            """(moves) => localStorage.setItem(document.body.dataset.memory,
                JSON.stringify({play: {"solo/progress": {seed: 1, moves}}}))""",
            [*start, *moves],
        )
        page.reload()
        expect(page.locator("#told h2")).to_have_text("The Whole Truth")
        for name in ("health", "fear", "coins", "rations"):
            assert page.input_value(f"#sheet [name={name}]") == str(player.values[name])
        page.evaluate("""() => { const key = document.body.dataset.memory;
            const kept = JSON.parse(localStorage.getItem(key));
            kept.play["solo/progress"].moves.pop();
            localStorage.setItem(key, JSON.stringify(kept)) }""")
        page.reload()
        expect(page.locator("#told")).to_contain_text("You have won" if is_won else "You have lost")
    assert page.evaluate("window.hit") is None


def test_own_dice_luck_and_one_undo(page):
    page.get_by_role("button", name="Seize the ropes").click()
    page.locator("[name=boost]").first.check()
    burned = page.locator("[name=boost]").first.get_attribute("value")
    page.click(".rolling summary")
    page.fill("[name=faces]", "6 6")
    page.press("[name=faces]", "Enter")
    expect(page.locator("#notice")).to_contain_text("Type 3 of the numbers")
    page.fill("[name=faces]", "661")
    page.press("[name=faces]", "Enter")
    expect(page.locator(".roll b")).to_have_text("Success.")
    assert page.input_value(f"#sheet [name={burned}]") == "0"
    page.click("[data-undo]")
    expect(page.locator(".rolling")).to_be_visible()
    expect(page.locator("[data-undo]")).to_be_disabled()
    assert Axe().run(page).violations_count == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_the_page_itemizes_a_test_and_lists_what_was_won(page):
    page.click("[data-tab=sheet]")
    page.fill("#sheet [name=fear]", "2")
    page.press("#sheet [name=fear]", "Tab")
    page.click("[data-tab=story]")
    page.get_by_role("button", name="Seize the ropes").click()
    expect(page.locator(".rolling h3")).to_contain_text("Fear −2")
    page.click("[data-undo]")
    for label in ("Put on the tablecloth", "Go on", "Take on the hireling"):
        page.get_by_role("button", name=label).click()
    expect(page.locator("#told")).to_contain_text("Your coins go down by 5, to ")
    expect(page.locator("#told")).not_to_contain_text("from your coins")
    expect(page.locator("#held")).to_contain_text("A hireling")


def test_a_game_is_saved_and_loaded_with_its_notes(page, tmp_path):
    page.locator("[data-choice]").first.click()
    told = page.inner_text("#told")
    page.click("[data-tab=journal]")
    page.fill("#notes", MARKUP)
    page.click("[data-tab=more]")
    with page.expect_download() as saving:
        page.click("[data-save]")
    saving.value.save_as(tmp_path / "saved.json")
    (tmp_path / "other.json").write_text("[1")
    page.click("#more [data-restart]")
    page.set_input_files("#file", tmp_path / "other.json")
    expect(page.locator("#notice")).to_contain_text("not saved from this adventure")
    page.set_input_files("#file", tmp_path / "saved.json")
    expect(page.locator("#told")).to_have_text(told, use_inner_text=True)
    assert page.input_value("#notes") == MARKUP


def test_every_passage_of_the_gamebook_is_led_to_and_its_answer_is_upside_down(mystery, book):
    gamebook = Gamebook(book, mystery.seed)
    texts = [" ".join(line.text for line in entry.lines) for entry in gamebook.entries]
    named = {int(number) for number in re.findall("\ue000(\\d+)\ue001", " ".join(texts))}
    events = [id for track in book.tracks for id in track.events.values()]
    named |= {1, *(gamebook.numbers[id] for id in (*events, "fate", "death"))}
    assert named == set(range(1, len(texts) + 1))
    secrets = [spoiler.text for spoiler in mystery.solo.spoilers]
    pairs = zip(gamebook.entries, texts, strict=True)
    veiled = [entry.is_veiled for entry, text in pairs if any(s in text for s in secrets)]
    assert veiled
    assert all(veiled)


@pytest.mark.parametrize("asked", [["-f", "md"], ["-f", "json"], ["--layout", "mini"]])
def test_what_would_spoil_is_refused_before_anything_is_written(asked, tmp_path, capsys):
    assert run(["adventure", "--seed", "owl", "--edition", "solo", "-o", str(tmp_path), *asked])
    assert "Use --" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
