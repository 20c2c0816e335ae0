"""Takes down what happened at the table."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from generator.campaigns.model import MOST_MILESTONES, Campaign, Episode, Record
from generator.campaigns.story import Story
from generator.rolling.english import letters
from generator.rolling.errors import UserError

LONGEST_NOTE = 2000
FATES = ("dead", "escaped", "alive")
_FAILED = ("0", "failed", "failure", "none")


class Report(NamedTuple):
    """What the user says. An `ending` replaces any record but for its note. The rest adds."""

    ending: int | str | None = None
    dead: Iterable[str] = ()
    escaped: Iterable[str] = ()
    alive: Iterable[str] = ()
    milestones: int | None = None
    missed_sign: bool | None = None
    note: str | None = None


def episode_number(campaign: Campaign, number: int | None) -> int:
    """The one that is named, or else the latest."""
    made = len(campaign.episodes)
    if not made:
        raise UserError("There is no adventure to record yet. Make one with: fallen campaign next")
    if number is not None and not 1 <= number <= made:
        raise UserError(f"There is no adventure {number}. The latest is number {made}.")
    return number or made


def recorded(campaign: Campaign, number: int, report: Report) -> Campaign:
    episode = campaign.episodes[number - 1]
    earlier = next((each for each in campaign.records if each.episode == number), None)
    if report.ending is not None:
        ending = ending_number(episode, str(report.ending))
        record = Record(episode=number, ending=ending, note=earlier.note if earlier else "")
    elif earlier:
        record = replace(earlier)
    else:
        raise UserError(f"Say how it ended, with --ending N. {endings_of(episode)}")
    others = [each for each in campaign.records if each is not earlier]
    _add_fates(Story(replace(campaign, records=others)), record, report)
    if report.milestones is not None:
        if not 0 <= report.milestones <= MOST_MILESTONES:
            raise UserError(f"Give from 0 to {MOST_MILESTONES} milestones.")
        record.milestones = report.milestones
    if report.missed_sign is not None:
        record.missed_sign = report.missed_sign
    if report.note is not None:
        record.note = " ".join(report.note.split())
        if len(record.note) > LONGEST_NOTE or not record.note.isprintable():
            raise UserError(f"A note is at most {LONGEST_NOTE:,} printable characters.")
    records = [record if each is earlier else each for each in campaign.records]
    return replace(campaign, records=records if earlier else [*records, record])


def ending_number(episode: Episode, typed: str) -> int:
    for number, ending in enumerate(episode.endings, 1):
        if typed.strip() == str(number) or letters(typed) == letters(ending.name):
            return number
    if typed.strip().lower() in _FAILED:
        return 0
    raise UserError(f"There is no ending '{typed}'. {endings_of(episode)}")


def endings_of(episode: Episode) -> str:
    names = "".join(f"{n} for {ending.name}, " for n, ending in enumerate(episode.endings, 1))
    return f"The endings are {names}and 0 for any other failure."


def _add_fates(story: Story, record: Record, report: Report) -> None:
    fates = {
        story.find(name, record.episode).name: fate
        for fate in FATES
        for name in getattr(record, fate)
    }
    given: dict[str, str] = {}
    for fate in FATES:
        names = getattr(report, fate)
        for typed in [names] if isinstance(names, str) else names:
            person = story.find(typed, record.episode)
            if given.setdefault(person.name, fate) != fate:
                raise UserError(f"{person.name} can't be both {given[person.name]} and {fate}.")
            if (died := story.deaths.get(person.id, record.episode)) < record.episode:
                raise UserError(
                    f"{person.name} died in adventure {died}. If that is wrong, correct it with "
                    f"--episode {died} --alive NAME."
                )
    for fate in FATES:
        setattr(record, fate, [name for name, each in (fates | given).items() if each == fate])
