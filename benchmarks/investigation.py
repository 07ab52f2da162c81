"""A long investigation to search in. It has the French manual's words, as frequent as there, and rarer names."""

import random
import re
from itertools import product
from pathlib import Path

from bot import i18n

GUIDE = Path(__file__).parent.parent / "docs" / "guide.fr.md"
COMMON, RARE = "porte", "astrolabe"  # in about one text in four, and in three items and three lines
CELLAR = "La cave du libraire"
_SYLLABLES = "ba bé cho dar é fau gri jo lan mé nor pi qua ré sol tur vè zan".split()  # noqa: SIM905
_THINGS = "lettre clé carnet montre registre cave chapelle quai atelier portrait coffre grenier".split()  # noqa: SIM905
_SHARES = {"PNJ": 3, "Indices": 10, "Lieux": 4, "Notes": 3}  # of 20 items


class Writer:
    def __init__(self, seed: int = 0) -> None:
        self._random = random.Random(seed)
        pages = (each.decode() for key, each in i18n.catalogue("fr").items() if key.startswith("help-"))
        self._words = re.findall(r"[a-zà-ÿœ]+", " ".join((GUIDE.read_text("utf-8"), *pages)).lower())
        self._words += _THINGS * (len(self._words) // 2000)
        self._names = ["".join(each).capitalize() for each in product(_SYLLABLES, repeat=3)]
        self._random.shuffle(self._names)

    def sentence(self) -> str:
        words = self._random.choices(self._words, k=self._random.randint(6, 18))
        for word, chance in ((self._random.choice(self._names), 0.6), (COMMON, 0.05)):
            if self._random.random() < chance:
                words.insert(self._random.randrange(len(words)), word)
        text = " ".join(words)
        return f"{text[0].upper()}{text[1:]}."

    def text(self, least: int, most: int) -> str:
        return " ".join(self.sentence() for _ in range(self._random.randint(least, most)))

    def lines(self, count: int) -> list[str]:
        rare = {count // 7, count // 2, count - 2}
        return [self.text(1, 2) + f" Rendez-moi l’{RARE}." * (number in rare) for number in range(count)]

    def scenario(self, count: int) -> tuple[str, list[str]]:
        """In the bot's form, with about 150 words to an item. Also gives the titles of its clues and places."""
        names, blocks, titles = iter(self._names), ["---\nordo: 1\n---\n# Une longue enquête"], []
        for heading, share in _SHARES.items():
            blocks.append(f"## {heading}")
            for number in range(count * share // 20):
                thing = self._random.choice(_THINGS).capitalize()
                title = f"{next(names)} {next(names)}" if heading == "PNJ" else f"{thing} de {next(names)}"
                title = CELLAR if (heading, number) == ("Lieux", 0) else title
                rare = f" On y voit un {RARE}." * (heading == "Indices" and number < 3)
                blocks.append(f"### {title}\n{self.text(2, 6)}\n\n{self.text(2, 6)}\n> {self.text(2, 6)}{rare}")
                titles += [title] * (heading in ("Indices", "Lieux"))
        return "\n\n".join(blocks), titles
