"""Remakes the example zines in output/ and the README's picture of them.

Needs poppler's pdftoppm and ImageMagick's montage.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "output" / "examples"
# Each seed's theme, and the pages of it that the README shows.
ZINES = {"owl": ("chapbook", (1, 2, 5, 7, 14)), "heron": ("stark", (1, 5, 8, 10, 15))}

if __name__ == "__main__":
    shutil.rmtree(EXAMPLES, ignore_errors=True)
    with tempfile.TemporaryDirectory() as folder:
        pictures = []
        for seed, (theme, pages) in ZINES.items():
            options = ["--seed", seed, "--theme", theme, "--out", EXAMPLES]
            subprocess.run(
                [Path(sys.executable).with_name("fallen"), "adventure", *options], check=True
            )
            for hidden in EXAMPLES.glob("*/.fallen*"):
                hidden.unlink()
            (zine,) = EXAMPLES.glob(f"*-{seed}/*.pdf")
            subprocess.run(
                ["pdftoppm", "-r", "66", "-gray", "-png", zine, f"{folder}/{seed}"], check=True
            )
            pictures += (f"{folder}/{seed}-{page:02}.png" for page in pages)
        layout = [
            "-tile",
            f"{len(pictures) // len(ZINES)}x",
            "-geometry",
            "+6+6",
            "-background",
            "#777",
            "-depth",
            "8",
        ]
        subprocess.run(
            ["montage", *pictures, *layout, "-strip", ROOT / "docs/zines.png"], check=True
        )
