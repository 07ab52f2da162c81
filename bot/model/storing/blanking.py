"""Take people's words out of a story or a change, wherever their types say that they are."""

from collections.abc import Callable
from dataclasses import replace

from bot.model.people import Text
from bot.model.phrases import Phrase

from .visiting import Visitor

BLANK = "…"


class Blanking(Visitor):
    """Of a person's words, it leaves only those that are ``kept``. A sheet's words are not a person's."""

    def __init__(self, kept: Callable[[Text], bool]) -> None:
        super().__init__()
        self._kept = kept

    def text(self, text: Text) -> Text:
        return text if not text.by or self._kept(text) else replace(text, words=BLANK)


class Gathering(Visitor):
    """It notes the words of each person whom it meets."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[Text, None] = {}

    def text(self, text: Text) -> Text:
        if text.by:
            self.texts[text] = None
        return super().text(text)


def without_words(story: list[Phrase], reader: int = 0) -> list[Phrase]:
    """Less the phrases that quote anyone but ``reader``. The first stays, with a blank."""
    blanked = Blanking(lambda text: text.by == reader).phrase(story)
    return [*blanked[:1], *(each for each, whole in zip(blanked[1:], story[1:], strict=True) if each == whole)]
