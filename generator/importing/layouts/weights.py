"""A spreadsheet's column of weights, percentages or decimals, as exact whole numbers."""

import re
import unicodedata
from fractions import Fraction
from math import gcd, lcm

from generator.importing.found import Source, id_for
from generator.rolling import limits

_HEADERS = {"weight", "weights", "odds", "chance", "probability", "frequency", "percent"}
_NUMBER = re.compile(
    r"([0-9]{0,9}[.,]?[0-9]{1,18}(?:[eE][-+]?0?[0-9])?|[0-9]{1,6}/[1-9][0-9]{0,5})%?"
)
_MAYBE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
# A spreadsheet's 0.333333333333333 is a third.
_FINEST = 10**6


def is_weight_header(name: str) -> bool:
    return name == "%" or id_for(name) in _HEADERS


def number_in(cell: str) -> str:
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", cell[:40]).replace(" ", ""))
    return match[1] if match else ""


def read_weights(cells: list[tuple[int, str]], source: Source) -> list[int]:
    """One for each cell, in the same proportions; none if the column holds something else."""
    numbers = [number_in(cell) for _, cell in cells]
    if not any(numbers) or 2 * sum(map(bool, numbers)) < sum(bool(cell) for _, cell in cells):
        if cells:
            source.warn(cells[0][0], "The weights are not numbers, so every row is as likely.")
        return []
    has_commas = any("," in number for number in numbers)
    for (line, cell), number in zip(cells, numbers, strict=True):
        if not number:
            source.warn(line, f"'{cell[:40]}' is not a weight: it counts as 1.")
        elif has_commas and _MAYBE_THOUSANDS.fullmatch(number) and "%" not in cell:
            message = f"'{cell}' could be thousands or a decimal. Write it without the separator."
            raise source.refusal(line, message)
    shares = {
        number: Fraction(number.replace(",", ".") or 1).limit_denominator(_FINEST)
        for number in dict.fromkeys(numbers)
    }
    scale = 1
    for share in shares.values():
        scale = lcm(scale, share.denominator)
        if scale > limits.DICE_SIDES:
            raise source.refusal(cells[0][0], "These weights are too fine. Round them.")
    whole = {number: int(share * scale) for number, share in shares.items()}
    divisor = gcd(scale, *whole.values())
    return [whole[number] // divisor for number in numbers]
