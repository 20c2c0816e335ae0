"""A campaign that remembers."""

import sys
from pathlib import Path
from typing import Annotated, Any, TypeAlias

import typer

import generator
from generator.api.campaigns import campaign_questions
from generator.api.publishing import options_for
from generator.cli.adventure_options import (
    AdventureFlags,
    Avoid,
    Formats,
    Game,
    Template,
    check_formats,
    read_settings,
)
from generator.cli.adventures import listing_afterward
from generator.cli.option_groups import with_option_groups
from generator.cli.options import STANDARD_OUTPUT, Seed, TablePaths, open_tables, settle_seed
from generator.cli.print_options import PrintFlags
from generator.cli.terminal import printable, tell
from generator.games.registry import DEFAULT_GAME
from generator.rolling.english import counted, listed

campaign = typer.Typer(
    help="A season of adventures that remembers what the players did.", no_args_is_help=True
)

Folder: TypeAlias = Annotated[Path, typer.Argument(metavar="DIR", help="The campaign's folder.")]
Out: TypeAlias = Annotated[
    Path | None,
    typer.Option(
        "--out",
        "-o",
        metavar="DIR|-",
        allow_dash=True,
        help="Another folder to write in, or - to print one text format.",
    ),
]


def _names(help: str) -> Any:
    return typer.Option(metavar="NAME", help=f"{help} Repeatable.")


@campaign.command()
def new(
    folder: Folder,
    seed: Seed = None,
    length: Annotated[int, typer.Option(metavar="N", help="3 to 12 adventures.")] = 6,
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="KEY=VALUE",
            help="Bring your own town, town.about, tavern, region, patron or villain, or choose "
            "the scheme. A person also takes .pronouns, .trade, .about, .look and .manner.",
        ),
    ] = None,
    party: Annotated[list[str] | None, _names("One of the Rogues.")] = None,
    rank: Annotated[int, typer.Option(metavar="N", help="The party's Rank at the start.")] = 6,
    avoid: Avoid = None,
    game: Game = DEFAULT_GAME,
    tables: TablePaths = None,
) -> None:
    """Make a region with its map, its people, and a villain with a scheme.

    Example: fallen campaign new vale --seed owl --set town=Harrowmere
    """
    library = open_tables(tables)
    with listing_afterward() as made:
        generator.campaign_new(
            folder,
            settle_seed(seed, library),
            length=length,
            settings=read_settings(settings or []),
            party=party or (),
            rank=rank,
            avoid=avoid or (),
            game=game,
            tables=library,
            tell=tell,
            made=made,
        )
    tell(f"Make the first adventure with: fallen campaign next {folder}")


@campaign.command("next")
@with_option_groups
def next_adventure(
    folder: Folder,
    *,
    rumor: Annotated[
        str | None,
        typer.Option(metavar="N|PLACE", help="The rumor that the players chose. The default is 1."),
    ] = None,
    seed: Annotated[
        str | None,
        typer.Option(
            "--seed", "-s", metavar="TEXT", help="Draw the plot's details from another seed."
        ),
    ] = None,
    formats: Formats = None,
    template: Template = None,
    out: Out = None,
    tables: TablePaths = None,
    wishes: AdventureFlags,
    printing: PrintFlags,
) -> None:
    """Make the next adventure from all that has been recorded. It is saved in DIR.

    Example: fallen campaign next vale --format md
    """
    formats, options = check_formats(formats, out, template), printing._asdict()
    arguments = wishes.arguments(options_for(None, options))
    arguments |= {"rumor": rumor, "seed": seed, "tables": open_tables(tables), "tell": tell}
    with listing_afterward() as made:
        if out is None:
            generator.campaign_next(
                folder, formats=formats, template=template, made=made, **arguments, **options
            )
            return
        adventure = generator.campaign_next(folder, formats=["yaml"], **arguments)
        options |= {"template": template, "tell": tell}
        if out == STANDARD_OUTPUT:
            sys.stdout.write(generator.render(adventure, *formats, **options))
        else:
            generator.write(adventure, out, formats=formats, made=made, **options)


@campaign.command()
def record(
    folder: Folder,
    ending: Annotated[
        str | None,
        typer.Option(metavar="N", help="Its number or name, or 0 for a failure that isn't listed."),
    ] = None,
    dead: Annotated[list[str] | None, _names("Someone who died.")] = None,
    escaped: Annotated[list[str] | None, _names("Someone who got away, and will be back.")] = None,
    alive: Annotated[
        list[str] | None, _names("Someone who did neither, whatever the ending says.")
    ] = None,
    milestones: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="How many were earned. The default is 2, or 1 for a failure."
        ),
    ] = None,
    missed_sign: Annotated[
        bool | None,
        typer.Option(
            "--missed-sign/--found-sign",
            help="Whether they missed the scheme's sign.",
            show_default=False,
        ),
    ] = None,
    note: Annotated[str | None, typer.Option(metavar="TEXT", help="Anything to recall.")] = None,
    episode: Annotated[
        int | None, typer.Option(metavar="N", help="Correct an earlier adventure's record.")
    ] = None,
) -> None:
    """Take down what happened. With no options, it asks. Run it again to correct it.

    Example: fallen campaign record vale --ending 2 --note "They kept the key."
    """
    report: dict[str, Any] = {
        "ending": ending,
        "dead": dead,
        "escaped": escaped,
        "alive": alive,
        "milestones": milestones,
        "missed_sign": missed_sign,
        "note": note,
    }
    report = {key: value for key, value in report.items() if value not in (None, [])}
    if not report and sys.stdin and sys.stdin.isatty():
        report = _asked(*campaign_questions(folder, episode))
    told = generator.campaign_record(folder, episode=episode, tell=tell, **report)
    lines = [f"Adventure {told.number}, {told.title}, ended with {told.ending}."]
    lines += [f"Dead: {listed(told.dead)}."] * bool(told.dead)
    lines += [f"Escaped: {listed(told.escaped)}."] * bool(told.escaped)
    print(printable(" ".join([*lines, f"It earned {counted(told.milestones, 'milestone')}."])))


@campaign.command()
@with_option_groups
def show(
    folder: Folder,
    *,
    format: Annotated[
        str,
        typer.Option(
            "--format",
            "-f",
            metavar="NAME",
            help="text or json, which are printed; or html, pdf or svg (the map), which are saved.",
        ),
    ] = "text",
    out: Out = None,
    tables: TablePaths = None,
    printing: PrintFlags,
) -> None:
    """See the campaign at a glance, or make its gazetteer.

    Example: fallen campaign show vale --edition players
    """
    library, format = open_tables(tables), format.lower()
    if out == STANDARD_OUTPUT or (out is None and format not in ("html", "pdf", "svg")):
        text = generator.campaign_text(folder, format, edition=printing.edition, tables=library)
        sys.stdout.write(printable(text))
    else:
        print(
            generator.campaign_gazetteer(
                folder, format, out=out, tables=library, tell=tell, **printing._asdict()
            )
        )


@campaign.command()
@with_option_groups
def book(
    folder: Folder,
    *,
    title: Annotated[str, typer.Option(metavar="TEXT", help="The default is the region's.")] = "",
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="DIR", help="Another folder to write in.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="The default is one for each core.")
    ] = None,
    tables: TablePaths = None,
    printing: PrintFlags,
) -> None:
    """Bind the season as one PDF, writing ahead any adventures that are not yet made.

    Example: fallen campaign book vale --layout booklet
    """
    options = {"title": title, "out": out, "jobs": jobs, **printing._asdict()}
    print(generator.campaign_book(folder, tables=open_tables(tables), tell=tell, **options))


def _asked(title: str, endings: list[str], people: list[str]) -> dict[str, Any]:
    tell(f"How did {title} end?")
    for number, name in [*enumerate(endings, 1), (0, "They failed in some other way")]:
        tell(f"  {number}. {name}")
    report: dict[str, Any] = {"ending": _numbers("Ending", range(len(endings) + 1), "")[0]}
    tell("Its people. Anyone whom you don't name has the fate that the ending gives them.")
    for number, name in enumerate(people, 1):
        tell(f"  {number}. {name}")
    questions = {
        "dead": "Who died",
        "escaped": "Who escaped",
        "alive": "Who was spared the ending's fate",
    }
    for fate, question in questions.items():
        numbers = _numbers(f"{question}? Numbers, if any", range(1, len(people) + 1))
        report[fate] = [people[number - 1] for number in numbers]
    report["milestones"] = typer.prompt("Milestones earned", 2, type=int, err=True)
    report["missed_sign"] = not typer.confirm("Did they find the scheme's sign?", True, err=True)
    return report | {"note": typer.prompt("A note", "", show_default=False, err=True) or None}


def _numbers(question: str, allowed: range, none: str = "none") -> list[int]:
    """Asks until every number is allowed. If `none` is empty, just one is wanted."""
    while True:
        typed = typer.prompt(question, "", show_default=False, err=True)
        words = [word for word in typed.replace(",", " ").split() if word.lower() != none]
        if set(words) <= set(map(str, allowed)) and (none or len(words) == 1):
            return list(map(int, words))
        tell(f"Type {'numbers' if none else 'a number'} from {allowed[0]} to {allowed[-1]}.")
