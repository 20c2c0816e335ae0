"""The telling of a fight, round by round."""

from collections.abc import Sequence

from msgspec import Struct

from generator.games.fallen.combat.combatants import Foe, Rogue
from generator.games.fallen.rules.wording import Voice
from generator.rolling.english import listed


class Round(Struct):
    """Round 0 is what comes before the first blow."""

    number: int
    heading: str
    lines: list[str] = []


class Chronicle:
    def __init__(self, voice: Voice) -> None:
        self.rounds = [Round(0, "")]
        self._voice = voice
        self._is_unfinished = False
        self._described: set[tuple[str, object]] = set()

    def tell(
        self,
        key: str,
        rogue: Rogue | None = None,
        foe: Foe | None = None,
        *,
        group: Sequence[Foe] = (),
        modifier: int = 0,
        trigger: str = "",
        **blanks: object,
    ) -> None:
        if key.startswith("round-"):
            number, after = len(self.rounds), f"{modifier:+}" if modifier else ""
            heading = self._voice.say(key, amount=number, after=after, **blanks)
            self.rounds.append(Round(number, heading))
            return
        if rogue:
            blanks["rogue"] = rogue.name
        if foe:
            blanks |= {"foe": self._called(foe), "rank": foe.rank, "health": foe.health}
            blanks["who"] = listed([self._called(each) for each in group])
        if key == "power" and foe:
            # An ability is described the first time, and after that only named.
            seen = (foe.name, blanks["what"])
            if trigger == "start" and not blanks["what"]:
                return
            if not blanks["what"] or (seen in self._described and trigger != "harmed"):
                key = "power-again"
            self._described.add(seen)
        self._write(key, blanks)

    def _write(self, key: str, blanks: dict[str, object]) -> None:
        voice, lines = self._voice, self.rounds[-1].lines
        wording = voice.wording(key)
        joins = self._is_unfinished and wording.joins
        text = voice.fill(joins, **blanks) if joins else voice.say(key, **blanks)
        self._is_unfinished = wording.unfinished
        if wording.opens or not lines:
            lines.append(text)
        elif text.startswith(","):
            lines[-1] = lines[-1].removesuffix(".") + text
        else:
            lines[-1] += f" {text}"

    def _called(self, foe: Foe) -> str:
        """A creature with a number needs no article."""
        is_numbered = foe.name != foe.breed.name
        return foe.name if is_numbered else self._voice.say("the-foe", name=foe.name)
