"""The topics of ``/help`` that speak of some words."""

from functools import cache

from bot.features.help.help import Topic
from bot.i18n import catalogue
from bot.model import search_keys

from .wanted import Wanted, keys_in

_MOST_TOPICS = 3


def topics(language: str, wanted: Wanted) -> list[Topic]:
    """Those named after one of them, then those that hold the most of them, the most often."""
    ranks = {topic: _rank(language, topic, wanted) for topic in Topic}
    most = max(held for _, held, _ in ranks.values())
    found = (topic for topic, (named, held, _) in ranks.items() if named or held == most > 0)
    return sorted(found, key=ranks.__getitem__, reverse=True)[:_MOST_TOPICS]


def _rank(language: str, topic: Topic, wanted: Wanted) -> tuple[int, int, int]:
    title, page = _keys(language, topic)
    counts = [sum(page.count(f" {key} ") for key in each.keys) for each in wanted.terms]
    return sum(each.fits_title(title) for each in wanted.terms), sum(map(bool, counts)), sum(counts)


@cache
def _keys(language: str, topic: Topic) -> tuple[frozenset[str], str]:
    """Read from the catalogue as it is written: to word every page would keep them all parsed."""
    title, page = (catalogue(language)[f"{key}-{topic}"].decode().partition("=")[2] for key in ("topic", "help"))
    return keys_in(title), f" {' '.join(search_keys.keys(search_keys.words(f'{title} {page}')))} "
