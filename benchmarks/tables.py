"""Times long tables in each format, and the refusal of files that are past a limit.

python benchmarks/tables.py
"""

import io
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from generator.rolling import limits


def lines(pattern, count, top=""):
    return top + "".join(pattern.format(n) + "\n" for n in range(1, count + 1))


def foundry(count, indent=2):
    results = [
        {"_id": f"{n:016}", "type": "text", "text": f"Row {n}", "range": [n, n], "weight": 1}
        for n in range(1, count + 1)
    ]
    return json.dumps({"name": "T", "formula": f"1d{count}", "results": results}, indent=indent)


def workbook(count):
    from openpyxl import Workbook

    book, content = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet("T")
    for n in range(1, count + 1):
        sheet.append([n, f"Row {n}"])
    book.save(content)
    return content.getvalue()


def doubling(count, first):
    return f"t0: [{first}]\n" + "".join(f't{n + 1}: ["{{t{n}}}{{t{n}}}"]\n' for n in range(count))


FORMATS = {
    "yaml": lambda count: lines("  {0}: Row {0}", count, "t:\n"),
    "md": lambda count: lines("| {0} | Row {0} |", count, f"| d{count} | T |\n|-|-|\n"),
    "txt": lambda count: lines("{0}. Row {0}", count),
    "csv": lambda count: lines("{0},Row {0}", count, "Roll,T\n"),
    "xlsx": workbook,
    "foundry.json": foundry,
    "tracery.json": lambda count: json.dumps({"origin": [f"Row {n}" for n in range(count)]}),
}
PAST_LIMITS = {
    **{
        f"rows.{name}": lambda make=make: make(limits.TABLE_ROWS + 9)
        for name, make in FORMATS.items()
    },
    "bytes.txt": lambda: "x" * (limits.FILE_BYTES + 1),
    "bytes.json": lambda: " " * (limits.JSON_BYTES + 1),
    "lines.md": lambda: "x\n" * (limits.FILE_BYTES // 2),
    "cells.csv": lambda: "x," * (limits.FILE_BYTES // 2),
    "cells.md": lambda: "|x" * (limits.FILE_BYTES // 2),
    "cell.csv": lambda: "a,b\n1," + "x" * (limits.CELL_LENGTH + 1),
    "columns.csv": lambda: lines("x," * 101, 9000),
    "tables.md": lambda: lines("|x|\n|-|\n|{0}|\n", 100_000),
    "tables.yaml": lambda: lines("t{0}: [x]", 100_000),
    "values.json": lambda: "[" + "[]," * (limits.JSON_BYTES // 4) + "[]]",
    "values.yaml": lambda: "t: [" + "[a,b,c,d,e,f,g,h,i]," * 400_000 + "]",
    "depth.json": lambda: "[" * 1_000_000,
    "depth.yaml": lambda: "t: " + "[" * 1_000_000,
    "aliases.yaml": lambda: (
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    ),
    "alias-text.yaml": lambda: f'a: [&a "{"{d6}" * 20_000}"]\nt:\n' + "  - *a\n" * 100_000,
    "merges.yaml": lambda: lines("  {0}: x", 5000, "a: &a\n") + lines("t{0}: {{<<: *a}}", 5000),
    "errors.yaml": lambda: lines("  - {{text: a, wieght: {0}}}", 20_000, "t:\n"),
    "braces.yaml": lambda: 't: ["' + "{" * 1_000_000 + '"]',
    "phrase.yaml": lambda: 't: ["' + "{d6}" * 2_000_000 + '"]',
    "one-face.csv": lambda: lines("1,Row {0}", 100_000, "d6,T\n"),
    "dice.yaml": lambda: "t: {die: 900d900, rows: {1: x}}",
    "many-dice.yaml": lambda: doubling(20, '"{1000d6}"').replace("t20", "origin"),
    "rolls.yaml": lambda: doubling(25, "x").replace("t25", "origin"),
    "length.yaml": lambda: doubling(25, "x" * 100_000).replace("t25", "origin"),
    "actions.json": lambda: json.dumps({"origin": "[a:" * 1_000_000 + "]" * 1_000_000}),
}


def run(path):
    """Processor seconds, peak megabytes, exit status and the last message."""
    command = [Path(sys.executable).with_name("fallen"), "roll", path, "-s", "x", "-n", "1000"]
    with tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        errors.seek(0)
        message = errors.readline().replace(str(path), "").strip()[:90]
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, status >> 8, message


def written(path, make):
    """Made in a child process, as a child's peak memory counts from its parent's."""
    if not (pid := os.fork()):
        content = make()
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        os._exit(0)
    os.waitpid(pid, 0)
    return path


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for name, make in FORMATS.items():
            for count in (10_000, 100_000):
                path = written(folder / f"t.{name}", lambda make=make, count=count: make(count))
                print(
                    "{:13} {:7,} rows {:5.2f} s {:4.0f} MB  exit {} {}".format(
                        name, count, *run(path)
                    )
                )
        for name, make in PAST_LIMITS.items():
            print(
                "{:18} {:5.2f} s {:4.0f} MB  exit {} {}".format(
                    name, *run(written(folder / name, make))
                )
            )


if __name__ == "__main__":
    main()
