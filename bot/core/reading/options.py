"""Options left inside a text, as in ``Le majordome ment secret:True``. Discord's client sends a paste that way."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from ordo_rules.names import fold
from ordo_rules.npcs import NpcLevel

from .addressees import addressees, first_sentence
from .notation import ROLLABLE_WORDS, rollable
from .tokens import Kind, phrase_at, tokenise
from .vocabulary import LEVEL_WORDS
from .words import ARTICLES, POSSESSIVES, SECRECY, SECRETLY, TRUTHS, by_word

OPTION_WORDS = by_word(
    {
        "against": "contre",
        "amount": "quantité, montant",
        "attacker": "attaquant",
        "character": "personnage, perso",
        "count": "nombre",
        "cover": "couvert",
        "difficulty": "difficulté, diff",
        "full_force": "pleine_force",
        "level": "niveau",
        "name": "nom",
        "note": "notes",
        "npc": "pnj",
        "reason": "raison",
        "secret": "secrète, secrets, privé, privée, private, caché, cachée, hidden",
        "speciality": "spécialité, spé, specialty",
        "summary": "résumé",
        "target": "cible",
        "text": "texte",
        "title": "titre",
        "to": "pour, for, who, destinataire, destinataires, dest, recipient, recipients",
        "weapon": "arme",
        "who": "qui",
    }
)
"""Other spellings of options' names."""

_SIGNS = ":=\N{FULLWIDTH COLON}"
_WORD = r"(?:(?<!\S)[*`]{1,3}|(?<!\w))(?P<word>\w+)[*`]{0,3}"  # maybe in bold or as code
_TRUE = rf"(?i:{'|'.join(word for word, truth in TRUTHS.items() if truth)})\b"
_SIGN = rf"(?P<sign>[{_SIGNS}])|(?:[;-] ?|\.|(?<=\s))(?={_TRUE})"  # or none: secret True
_LABEL = re.compile(rf"(?:https?://|www\.)\S+|{_WORD}(?P<before>\s*)(?:{_SIGN})(?P<after>\s*)")
_ANY_HINT = re.compile(rf"[{_SIGNS}]|(?i:secr|cach|priv|hidden)|\b{_TRUE}")
_SHORTEST_MISSPELT = 5  # letters of an option's name; a shorter one is too like too many words
_ADDRESSING = re.compile(r"\W*to\W+|\S+", re.IGNORECASE)  # "pour : " is everyday French
_ONE_WORD = re.compile(r"[^\s,;#/)]*")
_UP_TO_NOTATION = re.compile(r".*?(?=\s#|/\s*[0-9]|$)", re.DOTALL)
_AFTER_WORDS = re.compile(r"\)?(?:[,;]+(?=\s*$))?")  # what goes with an option that is taken out of a sentence
_AFTER_SIGN = re.compile(r"[,;)]*(?:\s?[.!:](?=\s))?")
_FIRST_NAMES = re.compile(r"[^\s,]+(?:\s+(?:et|and|&)\s+[^\s,]+)*(?=,?\s+(?!(?:et|and|&)\s)\S)")
_BEFORE_A_WORD = re.compile(r"\w[)»”\"]?(?=[^\w\s]*\s\W*\w)")
_MOST_ENDINGS = 8
_WISH = re.compile(rf"\(?\b(?:(?P<manner>{SECRETLY})|{SECRECY})\b(?!\W*[{_SIGNS}])\)?", re.IGNORECASE)
_SECRET = rf"(?:{SECRETLY}|{SECRECY})\b"
_MARKED = re.compile(  # (secret), --secret, or nothing but "en secret"
    rf"[(\[] ?{_SECRET} ?[)\]]|(?<!\S)(?:--?|[–—/#!]){_SECRET}(?!\W*[{_SIGNS}])|\s[-–—] {_SECRET}$|^(?:{SECRETLY})$",
    re.IGNORECASE,
)
_ROLLED = {**{fold(each): each for each in (*rollable(None), *NpcLevel)}, **ROLLABLE_WORDS, **LEVEL_WORDS}
_DETERMINERS = (ARTICLES | POSSESSIVES | {"ce", "cette", "mon", "ma", "de", "du", "en", "my", "this", "in"}) - {"a"}


@dataclass(frozen=True, slots=True)
class Option:
    """As its command declares it. One of any type but these three, such as a member or a file, cannot be typed."""

    name: str
    kind: type[bool | int | str] | None
    least: float = float("-inf")  # of a number, or of a text's length
    most: float = float("inf")
    choices: Sequence[str] = ()
    is_prose: bool = False

    def value_of(self, typed: str) -> bool | int | str | None:
        if self.kind is bool:
            return TRUTHS.get(fold(typed))
        if self.kind is int:
            fits = re.fullmatch(r"-?[0-9]{1,9}", typed) and self.least <= int(typed) <= self.most
            return int(typed) if fits else None
        if self.choices:
            return next((each for each in self.choices if fold(each) == fold(typed)), None)
        return typed if self.kind and typed and self.least <= len(typed) <= self.most else None


@dataclass(frozen=True, slots=True)
class Stray:
    """An option's name and a colon, found in a text. One that is misspelt or lacks its colon is never sure."""

    option: Option
    start: int
    value_start: int
    end: int  # of its value
    value: bool | int | str | None  # None where what follows is no value of that option
    sure: bool
    in_prose: bool


@dataclass(frozen=True, slots=True)
class Reading:
    text: str
    values: list[tuple[str, bool | int | str]] = field(default_factory=list)


def may_hold_options(text: str) -> bool:
    """Most texts plainly do not, and are spared the search."""
    return _ANY_HINT.search(text) is not None


def strays_in(text: str, host: Option, options: Mapping[str, Option]) -> list[Stray]:
    """``host`` is the option that the text was given as, and ``options`` all those of its command."""
    outside_links = (found for found in _LABEL.finditer(text) if found["word"])
    labels = [
        (found, option) for found in outside_links if (option := _meant(found, options) or _glued(found, options))
    ]
    ends = [*(found.start() for found, _ in labels[1:]), len(text)]
    strays: list[Stray] = []
    for (label, option), end in zip(labels, ends, strict=False):
        in_prose = host.is_prose or "#" in text[: label.start()] or any(each.option.is_prose for each in strays)
        stray = _stray(label, option, text[label.end() : end], in_prose)
        if not _meant(label, options):
            stray = replace(stray, start=label.end("word") - len(option.name))
        strays.append(stray if label["sign"] and _named(label["word"], options) else replace(stray, sure=False))
    if host.is_prose and strays and not without(text, strays).text:
        strays = [_addressee(text, each) for each in strays]
    return sorted([*strays, *_marks_of_secrecy(text, host, options, strays)], key=lambda each: each.start)


def _marks_of_secrecy(text: str, host: Option, options: Mapping[str, Option], strays: list[Stray]) -> list[Stray]:
    """In prose, or in the note of a roll."""
    if "secret" not in options or not (host.is_prose or "#" in text):
        return []
    taken = [range(each.start, each.value_start if each.option.is_prose else each.end) for each in strays]
    marks = _MARKED.finditer(text, 0 if host.is_prose else text.index("#"))
    free = (each for each in marks if not any(each.end() - 1 in span for span in taken))
    return [Stray(options["secret"], each.start(), each.end(), each.end(), True, False, True) for each in free]


def _addressee(text: str, stray: Stray) -> Stray:
    """In ``to:Marc Le majordome ment``, the text can only be what follows the name."""
    found = _FIRST_NAMES.match(text, stray.value_start, stray.end) if stray.option.name == "to" else None
    return replace(stray, end=found.end(), value=found[0], sure=False) if found and stray.value else stray


def endings(text: str, host: Option, strays: Sequence[Stray]) -> list[Stray]:
    """``title:La cave Il y a du sang`` leaves no text. Its last option, as it would be if it ended sooner."""
    named = [each for each in strays if each.option.kind is str and not each.option.choices]
    last = next((each for each in reversed(named) if each.option.name != "to"), None)
    if last is None or any(each.option.name == host.name for each in named):
        return []
    end = min((each.start for each in strays if each.start > last.start), default=len(text))
    if without(text, [replace(each, end=end) if each is last else each for each in strays]).text:
        return []
    option, ends = replace(last.option, is_prose=False), _BEFORE_A_WORD.finditer(text, last.value_start, end)
    values = {each.end(): option.value_of(text[last.value_start : each.end()]) for each in islice(ends, _MOST_ENDINGS)}
    return [replace(last, option=option, end=at, value=value) for at, value in values.items() if value]


def wish_in(text: str, secret: Option) -> list[Stray]:
    """``agir en secret``, in the name of what is rolled. ``Agent secret`` holds no word of the game, and is a name."""
    subject = text.partition("#")[0]
    if (found := _WISH.search(subject)) is None:
        return []
    tokens = tokenise(subject)
    of_the_game = (each.kind is Kind.DICE or phrase_at(tokens, at, _ROLLED) for at, each in enumerate(tokens))
    is_wish = found["manner"] or any(of_the_game)
    return [Stray(secret, found.start(), found.end(), found.end(), True, False, False)] if is_wish else []


def secrecy_in(text: str, host: Option, options: Mapping[str, Option]) -> list[Stray]:
    """Other commands' options that ask for a secret. This one cannot apply them, so each is a doubt with no value."""
    lacking = {each.name: each for each in (Option("secret", bool), Option("to", str)) if each.name not in options}
    return [
        replace(each, option=Option(each.option.name, None), value=None, sure=False)
        for each in strays_in(text, host, {**options, **lacking})
        if each.option.name in lacking
        if each.value is True or (each.value and _ADDRESSING.fullmatch(text[each.start : each.value_start]))
    ]


def without(text: str, strays: Sequence[Stray]) -> Reading:
    """The text, once these are taken out of it. Prose that is a value runs on to the next of them."""
    kept, values, at = [], [], 0
    for stray, following in zip(strays, [*strays[1:], None], strict=False):
        kept.append(text[at : stray.start].rstrip(" ,;(/"))
        at, value = stray.end, stray.value
        if stray.option.is_prose:
            at = following.start if following else len(text)
            value = text[stray.value_start : at].strip(" ,")
        if value is not None:
            values.append((stray.option.name, value))
        in_sentence = stray.in_prose and "".join(kept)[-1:].isalnum()
        at = next((_AFTER_WORDS if in_sentence else _AFTER_SIGN).finditer(text, at)).end()
    rest = text[at:]
    return Reading("".join([*kept, "" if strays and rest.strip() in (".", "!") else rest]).strip(), values)


def _meant(label: re.Match[str], options: Mapping[str, Option]) -> Option | None:
    """With no colon, only a flag. Through a typo, only what is written as no sentence is, or gives a flag its value."""
    value = next(_ONE_WORD.finditer(label.string, label.end()))[0]
    option = _named(label["word"], options)
    if option is None and (fold(value) in TRUTHS or (value and not (label["before"] or label["after"]))):
        option = _misspelt(fold(label["word"]), options)
    return option if option and (label["sign"] or option.kind is bool) else None


def _glued(label: re.Match[str], options: Mapping[str, Option]) -> Option | None:
    """``mentsecret:True``, ``mentto:Marc``: only those that hide the text."""
    value, word = next(_ONE_WORD.finditer(label.string, label.end()))[0], label["word"].lower()
    if label["sign"] and word.endswith("secret") and TRUTHS.get(fold(value)):
        return options.get("secret")
    is_tight = label["sign"] and not (label["before"] or label["after"])
    return options.get("to") if is_tight and word.endswith("to") and (value[:1].isupper() or "@" in value) else None


def _misspelt(key: str, options: Mapping[str, Option]) -> Option | None:
    from rapidfuzz.distance import OSA  # only typos need it, and it costs 5 MiB

    names = (each for each in (*options, *OPTION_WORDS) if len(each) >= _SHORTEST_MISSPELT)
    return next(filter(None, (_named(each, options) for each in names if OSA.distance(key, fold(each)) == 1)), None)


def _named(word: str, options: Mapping[str, Option]) -> Option | None:
    key = fold(word)
    declared = next((each for name, each in options.items() if fold(name) == key), None)
    return declared or options.get("to" if word.lower() == "à" else OPTION_WORDS.get(key, ""))


def _stray(label: re.Match[str], option: Option, following: str, in_prose: bool) -> Stray:
    extent = _ONE_WORD if option.kind is not str or option.choices else _UP_TO_NOTATION
    written = following if option.is_prose else next(extent.finditer(following))[0].rstrip(".!")
    whole = written
    if in_prose and extent is _UP_TO_NOTATION and not option.is_prose:
        written = addressees(written) if option.name in ("to", "who") else first_sentence(written)
    value = option.value_of(written.strip(" ,"))
    alone = not following[len(written) :].strip(" ,;.!)")
    cut_short = bool(whole[len(written) :].strip(" ,;.!)"))
    sure = value is not None and not cut_short and (not in_prose or _is_no_prose(label, option, value, alone))
    return Stray(option, label.start(), label.end(), label.end() + len(written), value, sure, in_prose)


def _is_no_prose(label: re.Match[str], option: Option, value: object, alone: bool) -> bool:
    """No sentence is written ``to:Marc``, or ends ``secret : oui``. ``Le secret : oui`` and ``note: 12`` may be."""
    previous = label.string[: label.start()].split()[-1:]
    if previous and fold(previous[0]) in _DETERMINERS:
        return False
    if not (label["before"] or label["after"]) and fold(label["word"]) == fold(option.name):
        return True
    return alone and value is not False and (option.kind is not str or bool(option.choices))
