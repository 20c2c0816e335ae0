"""Pronouns, and the verbs and nouns that must agree with them."""

import re
from collections.abc import Sequence

from generator.rolling.english import capital

CASES = ("he", "him", "his", "hers", "himself")
PRONOUNS = {
    "he": ("he", "him", "his", "his", "himself"),
    "she": ("she", "her", "her", "hers", "herself"),
    "they": ("they", "them", "their", "theirs", "themselves"),
    "it": ("it", "it", "its", "its", "itself"),
}
# The word for he, for she, and for anyone else. A word in two sets belongs to the first.
_GENDERED = """
    man/woman/person boy/girl/child lad/lass/youth gentleman/gentlewoman/gentleperson
    husband/wife/spouse widower/widow/widowed_spouse bridegroom/bride/betrothed
    fiancé/fiancée/betrothed father/mother/parent papa/mama/parent son/daughter/child
    brother/sister/sibling uncle/aunt/elder_cousin nephew/niece/young_cousin
    grandfather/grandmother/grandparent grandson/granddaughter/grandchild
    stepfather/stepmother/stepparent stepson/stepdaughter/stepchild
    godfather/godmother/godparent godson/goddaughter/godchild kinsman/kinswoman/relative
    lord/lady/liege lordship/ladyship/honor master/mistress/master sir/madam/friend
    king/queen/monarch prince/princess/heir heir/heiress/heir monk/nun/cloisterer
    landlord/landlady/proprietor host/hostess/host schoolmaster/schoolmistress/teacher
    manservant/maid/servant watchman/watchwoman/watcher foreman/forewoman/overseer
    horseman/horsewoman/rider schoolboy/schoolgirl/pupil alderman/alderwoman/councilor
    highwayman/highwaywoman/highway_robber
"""
_SETS = [[word.replace("_", " ") for word in each.split("/")] for each in _GENDERED.split()]
NOUNS = {word: forms for forms in reversed(_SETS) for word in forms[:2]}
_NEUTRAL = {word: forms[2] for word, forms in NOUNS.items()}
_NEUTRAL |= {"he": "they", "him": "them", "his": "their", "himself": "themselves"}

_IRREGULAR = {"is": "are", "was": "were", "has": "have", "focuses": "focus", "quizzes": "quiz"}
_KEEPS_ITS_E = re.compile(r"(?:un|be|re|under)?[dltv]ies|c?aches|(?:s?h|tipt|can|t)oes")
_TAKES_ES = re.compile(r"(?:ss|sh|ch|x|zz|tz|o)es$")
_NO_VERB = re.compile(r"\w*(?:ss|us|wards)|as|his|its|this|yes|besides|themselves")
# What may stand between a subject and its verb.
ADVERBS = (
    r"(?:(?:\w+ly|never|ever|always|sometimes|perhaps|often|seldom|once|twice|still|also|now|then"
    r"|soon|first|last|later|just|even|alone|already|almost|half|too|thus|no longer|at once"
    r"|afterwards?|nevertheless|therefore) )*"
)
_NEXT_VERB = re.compile(rf"(\** \**{ADVERBS}\**)([a-z]+(?:-[a-z]+)*(?:['’]t)?)")
LINKED_VERB = re.compile(rf"(, (?:and|but|then|and then) {ADVERBS})([a-z]+s)\b")
_SENTENCE_END = re.compile(r"[.?!;:]")
# Words that, after ", and", are far likelier to be a verb than a plural noun.
_VERBS = """
    abandons admits agrees asks attacks bakes begins begs believes blames breaks brings burns buys
    calls carries catches chooses comes counts craves dares declares denies dies digs does draws
    dreads drinks drives eats enjoys enters envies expects falls fears feeds feels finds flees
    follows forgets forgives frees gets gives goes grows hangs has hates hears helps hides holds
    hopes intends invents is keeps kills knows leans learns leaves lets licks lies likes lives looks
    loses loves makes means meets misses needs offers opens owes owns passes pays practices prays
    pretends puts reads refuses regrets remembers returns rides runs says screams sees sells sends
    shows signs sings sits sleeps speaks spends stabs stands stays steals stops suspects swears
    takes talks teaches tells thinks tries turns unpicks uses waits wakes walks wants warns was
    wastes watches wears weeps wishes wonders writes
"""
COMMON_VERBS = frozenset(_VERBS.split())
_CONTRACTION = re.compile(rf"(['’])s\b(?=( {ADVERBS}(?:been|got|had)\b)?)")
_ENDING = re.compile(r"(.*?)((?:n['’]t|['’]s)?)", re.DOTALL)


def plural_verb(verb: str) -> str:
    """`goes` as it follows `they`. Any other word is left as it is."""
    stem, ending = _split(verb)
    lower = stem.lower()
    if lower in _IRREGULAR:
        return _cased(_IRREGULAR[lower], like=stem) + ending
    if not lower.endswith("s") or _NO_VERB.fullmatch(lower):
        return verb
    if _KEEPS_ITS_E.fullmatch(lower):
        return stem[:-1] + ending
    if lower.endswith("ies"):
        return stem[:-3] + "y" + ending
    return stem[: -2 if _TAKES_ES.search(lower) else -1] + ending


class Agreement:
    """Follows a phrase as it is put together, and makes the verbs of each `they` agree.

    Those are the next verb and, if `They` opens the sentence, a common one after ", and".
    """

    def __init__(self) -> None:
        self._is_next = False
        self._is_subject = False

    def note(self, word: str, *, is_they: bool) -> None:
        """A reference has come out as this word."""
        self._is_next = is_they
        self._is_subject |= is_they and word[0].isupper()

    def applied(self, text: str) -> str:
        if self._is_next:
            text, self._is_next = _after_they(text), False
        if not self._is_subject:
            return text
        end = _SENTENCE_END.search(text)
        self._is_subject = not end
        cut = end.start() if end else len(text)
        return LINKED_VERB.sub(_agreeing, text[:cut]) + text[cut:]


def _agreeing(linked: re.Match[str]) -> str:
    return linked[1] + plural_verb(linked[2]) if linked[2] in COMMON_VERBS else linked[0]


def _after_they(text: str) -> str:
    """Text that was written to follow `he`, with its first verb made to follow `they`."""
    if short := _CONTRACTION.match(text):
        return short[1] + ("ve" if short[2] else "re") + text[short.end() :]
    if verb := _NEXT_VERB.match(text):
        return verb[1] + plural_verb(verb[2]) + text[verb.end() :]
    return text


def form_for(pronouns: str, forms: Sequence[str]) -> str:
    """One form is a noun or verb to be made to agree. More are for he, she and the others."""
    index = {"he": 0, "she": 1}.get(pronouns, 2)
    word, ending = _split(forms[0])
    if len(forms) == 1:
        if word.lower() in NOUNS:
            return _cased(NOUNS[word.lower()][index], like=word) + ending
        return plural_verb(forms[0]) if pronouns == "they" else forms[0]
    if index < len(forms):
        return forms[index]
    return neutral(forms) or forms[-1]


def neutral(forms: Sequence[str]) -> str:
    """The third form that goes with two, if it is known."""
    word, ending = _split(forms[0])
    known = _NEUTRAL.get(word.lower())
    return _cased(known, like=word) + ending if known else ""


def _split(word: str) -> tuple[str, str]:
    parts = _ENDING.fullmatch(word)
    assert parts
    return parts[1], parts[2]


def _cased(word: str, like: str) -> str:
    return capital(word) if like[:1].isupper() else word
