"""HTML from templates: ours, or a theme's where it has one of that name."""

from functools import lru_cache
from pathlib import Path

from jinja2 import Environment, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.publishing.blocks import of_kind
from generator.publishing.html import arranging, display_type, inline_markup
from generator.publishing.print_options import THEMES
from generator.publishing.templating import TEMPLATES, environment, place_of
from generator.rolling.errors import UserError
from generator.rolling.markup import unveiled


def theme_folders(theme: str) -> tuple[Path, ...]:
    """Where a theme's files are looked for, first to last. A user's theme builds on the default."""
    own = () if theme in THEMES else (Path(theme).resolve(),)
    built_in = TEMPLATES / "themes" / (THEMES[0] if own else theme)
    return (*own, built_in, TEMPLATES / "html", TEMPLATES / "fonts", TEMPLATES)


def html_from(template: str, theme: str = THEMES[0], /, **values: object) -> str:
    try:
        return unveiled(_environment(theme).get_template(template).render(values))
    except (
        TemplateError,
        ArithmeticError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
    ) as e:
        if theme in THEMES:
            raise
        raise UserError(f"{place_of(e, theme_folders(theme)[0]) or theme}: {e}") from None


@lru_cache(maxsize=8)
def _environment(theme: str) -> Environment:
    folders = theme_folders(theme)
    kind = Environment if theme in THEMES else ImmutableSandboxedEnvironment
    made = environment(folders, kind, autoescape=True)
    # A user who is working on a theme may change it between two zines of one process.
    made.auto_reload = theme not in THEMES

    def asset(name: str) -> str:
        for folder in folders:
            path = (folder / name).resolve()
            if path.is_relative_to(folder.resolve()) and path.is_file():
                return path.as_uri()
        raise LookupError(f"The theme has no file '{name}'.")

    made.globals["asset"] = asset
    made.filters |= {
        "text": inline_markup.as_html,
        "plain": inline_markup.unmarked,
        "title_lines": display_type.title_lines,
        "opening": display_type.opening,
        "fitted": display_type.fitted,
        "alike": arranging.alike,
        "runs": arranging.runs,
        "halves": arranging.halves,
        "of_kind": of_kind,
    }
    return made
