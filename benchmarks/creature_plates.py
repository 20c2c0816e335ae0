"""Contact sheets of the creature plates, and what the plates cost to draw.

    python benchmarks/creature_plates.py sheet OUT.png [PLATE ...]     every pose
    python benchmarks/creature_plates.py features OUT.png BASE ...     every feature on a base
    python benchmarks/creature_plates.py time

A sheet needs rsvg-convert.
"""

import argparse
import time
from statistics import median

from contact_sheet import write_sheet

from generator.drawing.creatures import Subject, draw_plate, feature_names, plate_names, poses_of
from generator.drawing.vectors import svg
from generator.games.plates import FIGURES, read_plate

SIZES = ((55, 55), (124, 75), (124, 130))


def every_pose(names, seed):
    plates = map(read_plate, names or plate_names())
    return [
        Subject(plate.figure, seed, plate.features, pose)
        for plate in plates
        for pose in range(len(poses_of(plate.figure)))
    ]


def every_feature(names, seed):
    """The ten first features, each with one of the ten second."""
    features = feature_names()
    return [
        Subject(name, seed, (first, features[10 + (index + turn) % 10]), index % 2)
        for turn, name in enumerate(names)
        for index, first in enumerate(features[:10])
    ]


def sheet(subjects, options):
    captioned = [
        (draw_plate(subject, *options.size), " ".join([subject.name, *subject.features]))
        for subject in subjects
    ]
    write_sheet(captioned, options.out, options.columns, options.pixels)


def timings(subjects):
    for size in SIZES:
        seconds, kilobytes = {}, {}
        for subject in subjects:
            start = time.process_time()
            picture = draw_plate(subject, *size)
            seconds[subject] = time.process_time() - start
            kilobytes[subject] = len(svg(picture)) / 1000
        slowest, largest = max(seconds, key=seconds.get), max(kilobytes, key=kilobytes.get)
        print(
            f"{size[0]} x {size[1]} mm, {len(subjects)} plates: "
            f"median {median(seconds.values()):.3f} s of CPU, "
            f"most {seconds[slowest]:.3f} s ({slowest.name}); "
            f"median {median(kilobytes.values()):.0f} kB, "
            f"most {kilobytes[largest]:.0f} kB ({largest.name})"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=("sheet", "features", "time"))
    parser.add_argument("out", nargs="?")
    parser.add_argument("names", nargs="*")
    parser.add_argument("--seed", default="heron")
    parser.add_argument("--size", type=float, nargs=2, default=(84, 80))
    parser.add_argument("--columns", type=int, default=4)
    parser.add_argument("--pixels", type=int, default=1800)
    options = parser.parse_args()
    subjects = (every_feature if options.job == "features" else every_pose)(
        options.names, options.seed
    )
    if options.job == "time":
        timings(subjects + every_feature(FIGURES[20:30], options.seed))
    else:
        sheet(subjects, options)


if __name__ == "__main__":
    main()
