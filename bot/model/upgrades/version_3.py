"""From version 2."""

from typing import Any

Json = dict[str, Any]


class Step:
    def record(self, kind: str, document: Json) -> Json:
        return document

    def entry(self, entry: Json) -> Json:
        return entry
