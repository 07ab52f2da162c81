"""Labels with a word that changes nothing: ``Famille d’origine``, ``Main weapon``."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any


@dataclass(frozen=True, slots=True)
class Qualifiers:
    fields: Collection[str]  # whose labels they go with
    before: Collection[str]
    after: Collection[str]


class Labels(Mapping[str, str]):
    """The ``exact`` labels, and each ``bare`` one with a qualifier. That is stripped at look-up, to save megabytes."""

    def __init__(self, exact: Mapping[str, str], bare: Mapping[str, str], qualifiers: Sequence[Qualifiers]) -> None:
        self._exact, self._bare, self._qualifiers = exact, bare, qualifiers
        self._before = tuple({word for each in qualifiers for word in each.before})
        self._after = tuple({word for each in qualifiers for word in each.after})
        self._field = lru_cache(maxsize=512)(self._look_up)  # each step of a reading asks about the same words

    def including(self, others: Mapping[str, str]) -> "Labels":
        return Labels({**self._exact, **others}, self._bare, self._qualifiers)

    def __contains__(self, key: object) -> bool:
        return bool(self._field(key))

    def __getitem__(self, key: str) -> str:
        if found := self._field(key):
            return found
        raise KeyError(key)

    def get(self, key: str, default: Any = None) -> Any:
        """Most words are no label, and need raise nothing."""
        return self._field(key) or default

    def __iter__(self) -> Iterator[str]:
        found = [word + label for word in self._before for label in self._bare]
        found += [label + word for word in self._after for label in self._bare]
        return iter({*self._exact, *filter(self._stripped, found)})

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _look_up(self, key: str) -> str:
        return self._exact.get(key) or self._stripped(key)

    def _stripped(self, key: str) -> str:
        if not (key.startswith(self._before) or key.endswith(self._after)):
            return ""
        for each in self._qualifiers:
            rests = [key.removesuffix(word) for word in each.after if key.endswith(word)]
            rests += [key.removeprefix(word) for word in each.before if key.startswith(word)]
            for rest in rests:
                if self._bare.get(rest) in each.fields:
                    return self._bare[rest]
        return ""
