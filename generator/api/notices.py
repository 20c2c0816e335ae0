"""How the API speaks to its caller, as it prints nothing itself."""

from collections.abc import Callable
from pathlib import Path

# Takes each notice or warning, as a whole sentence.
Tell = Callable[[str], None]
# Takes each file or folder as soon as it is finished.
Made = Callable[[Path], None]


def ignore(_: object) -> None:
    """For a caller that has no use for them."""
