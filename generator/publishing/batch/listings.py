"""What lists a finished batch: its manifest, and a gallery of its covers."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from generator.publishing.batch.running import COVER_FILE, Entry, Order
from generator.publishing.files.disk import write_whole
from generator.publishing.templating import TEMPLATES, environment
from generator.publishing.view import stem_of
from generator.version import VERSION


def write_catalogs(seed: str, entries: list[Entry], order: Order) -> Iterator[Path]:
    manifest = order.out / f"{stem_of('manifest', seed)}.json"
    content = msgspec.json.encode({"seed": seed, "version": VERSION, "adventures": entries})
    write_whole(manifest, msgspec.json.format(content) + b"\n")
    yield manifest
    if order.has_covers:
        gallery = order.out / f"{stem_of('gallery', seed)}.html"
        template = environment([TEMPLATES], autoescape=True).get_template("gallery.html.j2")
        page = template.render(seed=seed, entries=entries, cover_file=COVER_FILE)
        write_whole(gallery, page.encode())
        yield gallery
