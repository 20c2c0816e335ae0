"""A contact sheet of covers, with what each costs to draw. It needs rsvg-convert.

python benchmarks/covers.py OUT.png COMPOSITION ...
"""

import argparse
import subprocess
import time

from generator.content.cover_words import SETTLEMENT, SUBJECTS
from generator.drawing.covers import HOURS, WEATHERS, Scene, draw_cover
from generator.drawing.vectors import svg

COLUMNS, GUTTER = 6, 3


def scenes(compositions, seed):
    """Every subject, each under another sky."""
    designs = [
        (name, each) for name in compositions for each in SUBJECTS[name] if each != SETTLEMENT
    ]
    for index, (composition, subject) in enumerate(designs):
        landmark = subject if composition == "landscape" else "small-village"
        skies = WEATHERS[index % 6], HOURS[(index + index // 6) % 3]
        yield Scene(landmark, *skies, seed, composition=composition, subject=subject)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("out")
    parser.add_argument("compositions", nargs="+", choices=SUBJECTS)
    parser.add_argument("--seed", default="heron")
    parser.add_argument("--size", type=float, nargs=2, default=(128, 132))
    options = parser.parse_args()
    across, down = (length + GUTTER for length in options.size)
    cells = []
    for index, scene in enumerate(scenes(options.compositions, options.seed)):
        start = time.process_time()
        cover = draw_cover(scene, *options.size)
        print(f"{time.process_time() - start:.3f} s  {scene.composition} {scene.subject}")
        drawing = svg(cover).replace('mm"', '"', 2)
        place = f"{index % COLUMNS * across} {index // COLUMNS * down}"
        cells.append(f'<g transform="translate({place})">{drawing}</g>')
    box = f"0 0 {COLUMNS * across} {-(-len(cells) // COLUMNS) * down}"
    page = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(cells)}</svg>'
    command = ["rsvg-convert", "-b", "white", "-w", "1800", "-o", options.out]
    subprocess.run(command, input=page.encode(), check=True)


if __name__ == "__main__":
    main()
