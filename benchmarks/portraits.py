"""A contact sheet of the portraits of rolled people, and what they cost to draw.

    python benchmarks/portraits.py OUT.png [--seed heron] [--count 100] [--height 24]

It needs rsvg-convert.
"""

import argparse
import time
from statistics import median

from contact_sheet import write_sheet

import generator
from generator.drawing.faces import draw_portrait
from generator.drawing.vectors import svg
from generator.games.likeness import Sitter, likeness_of


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("out")
    parser.add_argument("--seed", default="heron")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--height", type=float, default=24)
    parser.add_argument("--columns", type=int, default=13)
    parser.add_argument("--pixels", type=int, default=2400)
    options = parser.parse_args()
    captioned, seconds = [], []
    for rolled in generator.npc(seed=options.seed, count=options.count):
        who = rolled.thing
        start = time.process_time()
        sitter = Sitter(who.name, who.pronouns, who.age, who.trade, who.look, who.manner)
        portrait = draw_portrait(likeness_of(sitter), options.height)
        seconds.append(time.process_time() - start)
        captioned.append((portrait, f"{who.pronouns} {who.age} {who.trade}"[:25]))
    write_sheet(captioned, options.out, options.columns, options.pixels, options.height / 15)
    kilobytes = [len(svg(portrait)) / 1000 for portrait, _ in captioned]
    print(
        f"{len(seconds)} portraits, {options.height:g} mm high: "
        f"median {median(seconds) * 1000:.0f} ms of CPU, the first {seconds[0] * 1000:.0f} ms; "
        f"median {median(kilobytes):.0f} kB, most {max(kilobytes):.0f} kB"
    )


if __name__ == "__main__":
    main()
