"""Drawing on the stock that adventures use, outside an adventure."""

from collections.abc import Callable
from itertools import count

from generator.games.fallen.ranks import RANKS
from generator.quick.writer import Writer
from generator.rolling.markup import full_form


def stock_voice(writer: Writer) -> Callable[[str], str]:
    """Expands a stock phrase, in its full form, with what an adventure would have named."""
    writer.name("town", writer.text("town", "{quick-town}"))
    writer.name("minion-rank", str(RANKS[1]))
    numbers = count()
    return lambda phrase: full_form(writer.text(f"stock-{next(numbers)}", phrase))
