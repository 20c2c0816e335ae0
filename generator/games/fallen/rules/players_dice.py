"""Dice that the player has rolled at the table, used in order before any are rolled here."""

import re

from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.tables import NO_ROW, Result

_FACES = re.compile(r"[\s,]*(?:\d{1,3}(?:[\s,]+|$))*", re.ASCII)


class PlayersDice:
    def __init__(self, recorder: Recorder, faces: str = "") -> None:
        if not _FACES.fullmatch(faces):
            raise UserError(f"Can't read '{faces}' as the faces of dice. Write them as 3,5.")
        self.recorder = recorder
        self._faces = [int(face) for face in faces.replace(",", " ").split()]

    def dice(self, *sides: int) -> list[int]:
        """Dice that are thrown together, so that the player gives all of them or none."""
        if 0 < len(self._faces) < len(sides):
            wanted = ", ".join(f"d{each}" for each in sides)
            raise UserError(f"--dice is short: this roll takes {len(sides)} faces ({wanted}).")
        return [self.die(each) for each in sides]

    def die(self, sides: int) -> int:
        if not self._faces:
            return self.recorder.dice(f"d{sides}")
        face = self._faces.pop(0)
        if not 1 <= face <= sides:
            raise UserError(f"A d{sides} has no face {face}.")
        self.recorder.note(Result(str(face), "", f"d{sides}", face, {}, NO_ROW), chosen=True)
        return face

    def table(self, id: str, sides: int = 0) -> Result:
        """A roll on the table's own die, or on a smaller one."""
        roller = self.recorder.part(id)
        table = roller.tables.table(id)
        die = f"d{sides}" if sides else table.die
        face = self._faces.pop(0) if self._faces else None
        if face is not None and not any(s.low <= face <= s.high for s in table.wheel_on(die).spans):
            raise UserError(f"The roll on '{id}' is a {die}, which has no face {face}.")
        result = roller.roll(id, die=die if face is None else str(face))
        result.die = die
        self.recorder.note(result, chosen=face is not None)
        return result

    def finish(self) -> None:
        """A face too many is most often a forgotten option, which would change the result."""
        if self._faces:
            spare = ", ".join(map(str, self._faces))
            raise UserError(f"--dice has more faces than there were rolls. Left over: {spare}.")
