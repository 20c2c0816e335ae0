"""Links within a page."""

import re
from collections.abc import Collection

# Users' text is escaped by now, so these match only markup.
_ID = re.compile(r'<[^<>]* id="([^"]*)"')
_LINK = re.compile(r'(<a\b[^<>]*?) href="#([^"]*)"(?: aria-label="[^"]*")?')


def ids_in(html: str) -> set[str]:
    return set(_ID.findall(html))


def linking_only_to(ids: Collection[str], html: str) -> str:
    """An abridged adventure may mention what it has no entry for."""
    return _LINK.sub(lambda link: link[0] if link[2] in ids else link[1], html)
