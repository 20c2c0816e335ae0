"""Text that was written about a party, as it is said to one player."""

import re

from generator.rolling.fixed_words import fixed_words


def voiced(text: str) -> str:
    """With "you" for "the Rogues"."""
    for party, player in fixed_words("words/solo")["voice"]:
        text = re.sub(rf"\b{party}(?!\w)", player, text) if party in text else text
    return text


def without_orders(text: str) -> str:
    """Less any later sentence that gives an effect in the rules' terms."""
    return re.sub(fixed_words("words/solo")["order"], "", text)
