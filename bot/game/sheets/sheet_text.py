"""A whole sheet typed or pasted as text, as the fields of a draft. What fits no field is handed back, never dropped."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache

from bot.game.shared.actions import Form
from bot.game.shared.texts import clean_line, clean_text
from bot.model.magister import GAUGES
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude
from ordo_rules.character import MAX_APTITUDE, MAX_NAME, PUBLIC_TEXTS, SECRET_TEXTS
from ordo_rules.errors import RuleError, require
from ordo_rules.names import fold

from . import own_words, sheet_lists, sheet_table
from .draft_fields import APTITUDES, TEXTS
from .sheet_labels import COLUMN_TITLES, HEADING, LABELS
from .sheet_lists import LISTS, has_level

MAX_LENGTH = 20_000  # characters: more than the longest sheet

_PARAGRAPHS = (*PUBLIC_TEXTS, *SECRET_TEXTS)
_SEPARATORS = " \t,;|·•"

_MARKDOWN = re.compile(r"\\([^\w\s])|\*\*|(?<!\w)__|__(?!\w)|^```\w*|```$|^ *(?:-?#+|>+) +|^sep=.$", re.MULTILINE)
_NUMBER = re.compile(
    r"(?:[^\w/-]|-(?![0-9])|(?<=\w)-)*([0-9]{1,4})(?:[.,]0+)? ?(?:(d6?|des|dice)\b)?(?: ?/ ?([0-9]{1,4}))?"
    r"(?!\w|[.,][0-9]| ?r\b)[)\]]?"
)
_COLON = re.compile(r" *(?:[0-9] *|\([^()]{1,30}\) *)?(?:[:=] *\t*|\t+|[-–—] )")
_VALUE_ENDS = re.compile(r" *(?:$|[\t,;|·•.(/–—-])")
_BULLET = re.compile(r"\W*(?:[0-9]{1,2}[.)] +)?")
_OTHER_LABEL = re.compile(r"\W*\w+(?:[ ’'-]\w+){0,2} ?[:=](?!//)")
_SACRIFICED = re.compile(r"\(?\b([0-9]) (?:points? )?sacrifi(?:és?|ced)\b\)?")
_TOTAL = re.compile(
    r"^[^\w\n]*(?:(?:sous-|sub)?tota(?:l|ls|ux)|somme|sum|reste|(?:points )?restants?|remaining|co[uû]t|cost)\b"
    r"(?: (?:des |de |of )?(?:points|aptitudes|d[ée]s|dice))?(?:[^\w\n]|[0-9][DR]?)*[0-9][DR]?[^\w\n]*$",
    re.IGNORECASE | re.MULTILINE,
)
_PENALTY = re.compile(r"\+[0-9]")
_NEXT_COLUMN = re.compile(r"(?<=\S) {3,}(?![ (]|[0-9]+(?:[DR]\b|/))")
_SHEET_OF = re.compile(
    r"\b(?:my )?(?:character|magister) sheet\b"
    r"|\b(?:ma )?(?:feuille|fiche)\b(?: de (?:personnage|perso|magister))?(?: de\b| d[’'])?",
    re.IGNORECASE,
)
_TITLE = re.compile(rf"\bO ?R ?D ?O\b|{_SHEET_OF.pattern}", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Pasted:
    fields: Form
    unread: tuple[str, ...] = ()


def read(text: str) -> Pasted:
    require(len(text) <= MAX_LENGTH, "sheet-text-too-long", most=MAX_LENGTH)
    text = re.sub(r"[^\S\n\t]", " ", "\n".join(_cleaned(line) for line in text.splitlines()))
    text = _MARKDOWN.sub(lambda found: found[1] or "", text)
    text, sentences = own_words.printed_sentences().subn("", own_words.card_footer().sub("", text))
    text = _SACRIFICED.sub(r"· Sang sacrifié \1", text)
    totals, text = _TOTAL.findall(text), _TOTAL.sub("", text)
    if printed := sentences > 1:
        text = _NEXT_COLUMN.sub("\n", text)
    table = sheet_table.lines(text)
    reader = _Reader(printed, table=table is not None, unread=[each.strip(_SEPARATORS) for each in totals])
    for line in _paired(text.splitlines() if table is None else table):
        reader.take(line)
    return reader.result()


def _cleaned(line: str) -> str:
    """Empty cells keep their place."""
    return clean_text(f"|{line}|")[1:-1]


def _plain(line: str) -> str:
    """In lower case with no accents, sign for sign, so that a position in it is one in the line."""
    return re.sub(r"[^ -@\[-~]", lambda sign: unicodedata.normalize("NFD", sign[0])[0].lower()[0], line)


@cache
def _label() -> re.Pattern[str]:
    spelt = ("[ '’_\N{NON-BREAKING HYPHEN}-]?".join(each) for each in sorted(LABELS, key=len, reverse=True))
    return re.compile(rf"(?<![^\W\d])(?:{'|'.join(spelt)})(?![^\W\d])")


def _labels(plain: str) -> list[tuple[re.Match[str], str]]:
    return [(each, LABELS[fold(each[0])]) for each in _label().finditer(plain)]


def _paired(lines: list[str]) -> list[str]:
    """Each figure just after its label, where it stood on the next line, or in front as in ``3D Agir``."""
    found: list[str] = []
    above = ""
    for line in map(str.strip, lines):
        if line[:1].isdigit() and LABELS.get(fold(above)) in (*APTITUDES, *GAUGES):
            del found[-1 if found[-1] else -2 :]
            line = f"{above} {line}"
        above = line or above
        if line or (found and found[-1]):
            found.append(_figures_last(line))
    return found


def _figures_last(line: str) -> str:
    plain = _plain(line)
    pairs = list(re.finditer(rf"\b([0-9] ?d?)[ \t:=]+(?:en |in )?({_label().pattern})", plain))
    pairs = [each for each in pairs if LABELS[fold(each[2])] in APTITUDES]
    named = [each for each, name in _labels(plain) if name in APTITUDES]
    if not pairs or pairs[0].start(2) != named[0].start() or _NUMBER.match(plain, pairs[-1].end()):
        return line
    if _NUMBER.match(plain, named[-1].end()) or has_level(line[: pairs[0].start()]):
        return line
    for each in reversed(pairs):
        line = f"{line[: each.start()]}{line[each.start(2) : each.end(2)]} {each[1].strip()}{line[each.end() :]}"
    return line


@dataclass
class _Reader:
    printed: bool  # the bot's PDF: lines wrap, and its columns may be mixed
    table: bool
    fields: Form = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)  # what comes before any label
    remarks: list[str] = field(default_factory=list)
    loose: list[str] = field(default_factory=list)  # lines since the last Aptitude, which may be its Spécialités
    last: Aptitude | None = None
    current: str | None = None  # the field that the text now belongs to
    capitals: bool = False  # its label began with one

    def take(self, line: str) -> None:
        if not line:
            if self.current in TEXTS and self.fields.get(self.current) and self.current != "notes":
                self.current = HEADING
            return
        if self.printed and (
            _PENALTY.fullmatch(line) or line in (_TITLE.sub("", each).strip() for each in self.titles)
        ):
            return  # a cell of the health table, or the name at the top of each further page
        plain, position, opened = _plain(line), 0, False
        labels = _labels(plain)
        dense = sum(name in APTITUDES and bool(_NUMBER.match(plain, each.end())) for each, name in labels) > 2
        for label, name in labels:
            if label.start() >= position and (end := self._value_start(line, plain, label, name, position, dense)):
                self._content(line[position : label.start()], opened, cut=True)
                self._open(name, line[label.start() : end], _NUMBER.match(plain, label.end()))
                position, opened = end, True
        self._content(line[position:], opened, cut=False)

    def _value_start(self, line: str, plain: str, label: re.Match[str], name: str, position: int, dense: bool) -> int:
        """Where the value of this label begins, or 0 if it is only a word of the text that it stands in."""
        before, in_text = line[position : label.start()], self.current in TEXTS
        first = not position and _BULLET.fullmatch(before) is not None
        after_break = first or before.rstrip(" ")[-1:] in tuple("\t;|·•")
        in_cell = line[position - 1 : position] == "\t" and "\t" not in before and self.current in (*TEXTS, *LISTS)
        if in_cell or (before.count("(") > before.count(")") and (name in APTITUDES or not first)):
            return 0
        if name in (*APTITUDES, *GAUGES):
            number = _NUMBER.match(plain, label.end())
            if number is None or (number[3] and name != "obscur" and int(number[3]) != MAX_APTITUDE):
                return 0
            if in_text:
                whole = _VALUE_ENDS.match(plain, number.end()) or _label().match(plain, number.end() + 1)
                return number.end() if whole and (after_break or dense) else 0
            names_one = self.current == "specialities" and name in APTITUDES and not (first or dense or number[2])
            return 0 if names_one and not has_level(before) else number.end()
        capital, alone = line[label.start()].isupper(), first and not any(map(str.isalpha, line[label.end() :]))
        if self.current in LISTS and name not in LISTS and first and has_level(line) and name != "weapon":
            return 0  # an Atout called Famille
        if colon := _COLON.match(line, label.end()):
            dashed = colon[0].strip() in tuple("-–—")
            return colon.end() if after_break or not (dashed or (in_text and not capital and not dense)) else 0
        if alone or (first and re.fullmatch(r" *\([^()]*\)", line[label.end() :])):
            return len(line)
        if name in self.fields or (in_text and self.capitals and not capital) or (name == HEADING and not dense):
            return 0
        if self.current in LISTS and name not in LISTS and not dense and not self.printed:
            return label.end() if first and not has_level(line) else 0
        follows = dense and (not in_text or after_break or before.rstrip().endswith(","))
        return label.end() if first or follows else 0

    def _open(self, name: str, typed: str, number: re.Match[str] | None) -> None:
        self._place_loose(nested=name in APTITUDES)
        self.current, self.capitals = name, typed[0].isupper()
        self.last = Aptitude(name) if name in APTITUDES else None
        if number and name in (*APTITUDES, *GAUGES):
            figures = {name: str(int(number[1]))} | (
                {"obscur_max": number[3]} if name == "obscur" and number[3] else {}
            )
            if any(self.fields.setdefault(each, figure) != figure for each, figure in figures.items()):
                self.unread.append(typed)

    def _content(self, text: str, same_line: bool, *, cut: bool) -> None:
        """Text that is no label: the value of the last one, or else something to hand back."""
        current, apart = self.current, text.startswith("\t\t")
        text = text.strip(_SEPARATORS + "/-–—") if cut else text.strip() if not same_line else text.strip(" \t")
        if not any(map(str.isalnum, text)) or (cut and not same_line and _BULLET.fullmatch(f"{text} ")):
            return
        if current in TEXTS and (same_line or self._continues(current, text)):
            self._text(current, text, same_line)
        elif own_words.is_remark(text) or fold(text) in COLUMN_TITLES:
            self.remarks.append(text.strip(_SEPARATORS))
        elif current is None:
            self.titles.append(text)
        elif current in LISTS:
            self._list(current, text, sure=same_line)
        elif self.last and same_line and not apart:
            self._list("specialities", re.sub(r"^[(\[](.*)[)\]]\W*$", r"\1", text), self.last)
        else:
            self.loose.append(text)
            self.current = HEADING if current in TEXTS else current

    def _continues(self, name: str, line: str) -> bool:
        """A line that has a label of its own, even a misspelt one, must not slip into the text above it."""
        if self.printed and name == "portrait":
            return " " not in line
        if self.table or (name not in _PARAGRAPHS and name in self.fields):
            return False
        return self.printed or name == "notes" or not (_OTHER_LABEL.match(line) or has_level(line))

    def _text(self, name: str, text: str, same_line: bool) -> None:
        text, _, rest = text.partition("\t" if name == "name" else "\t\t")  # a cell set apart is something else
        self.unread.append(rest)
        require(name != "name" or self.fields.get(name, text) == text, "several-sheets")
        text = text.replace("\t", ", ")
        if name not in self.fields:
            self.fields[name] = text
        elif name == "notes" or not same_line:
            self.fields[name] += ("" if name == "portrait" else " " if self.printed else "\n") + text
        elif self.fields[name] != text:
            self.unread.append(text)

    def _list(self, name: str, text: str, under: Aptitude | None = None, *, sure: bool = False) -> None:
        """An item that is wrong is kept for its form, where it is corrected. Other text is handed back."""
        if self.printed:
            text = _bracketed(text) if name == "atouts" else _placed(text, under)
        items = sheet_lists.read(name, text, under=under)
        fits = _is_whole if self.printed else lambda item: sure or _is_item(item)
        kept = list(filter(fits, items)) if has_level(text) or not self.printed else []
        self.unread += [item.line for item in items if not fits(item)] if kept else [text]
        for item in kept:
            self.fields[name] = f"{self.fields.get(name, '')}\n{item.line}".strip()

    def _place_loose(self, *, nested: bool) -> None:
        """Under the last Aptitude of all, a Spécialité could belong to any."""
        for line in self.loose:
            self._list("specialities", line, self.last if nested or self.printed else None)
        self.loose.clear()

    def _name_from_titles(self) -> list[str]:
        """The only title is the name, or else the only one such as ``Fiche de Livia``. Gives what is left of them."""
        titles = {kept: each for each in self.titles if (kept := _TITLE.sub("", each).strip(_SEPARATORS + ":=-–—"))}
        naming = [kept for kept, whole in titles.items() if len(titles) == 1 or _SHEET_OF.search(whole)]
        left = list(titles)
        if "name" not in self.fields and len(naming) == 1 and not _OTHER_LABEL.match(naming[0]):
            name, *rest = re.split(r"[\t,;|·]|(?=\()| [-–—] |(?<=\w{3})\.$", naming[0], maxsplit=1)
            if 0 < len(name) <= MAX_NAME:
                self.fields["name"] = name.strip()
                left = [each for each in left if each != naming[0]] + rest
        return [each for each in left if fold(each) != fold(self.fields.get("name", ""))]

    def result(self) -> Pasted:
        self._place_loose(nested=False)
        require(self.fields, "no-sheet-in-text")
        titles = self._name_from_titles()
        dying = [each for each in self.remarks if self.fields.get("sang") == "0" and own_words.tells_of_dying(each)]
        return Pasted(self.fields, tuple(filter(None, map(clean_line, [*titles, *self.unread, *dying]))))


def _is_item(item: sheet_lists.Item) -> bool:
    return has_level(item.line) or not isinstance(item.value, RuleError)


def _is_whole(item: sheet_lists.Item) -> bool:
    """In a PDF's text, a level that has come away from its name is handed back, and not left to be corrected."""
    return not isinstance(item.value, RuleError) or any(map(str.isalpha, re.sub("[0-9]R", "", item.line)))


def _placed(line: str, under: Aptitude | None) -> str:
    """Older PDFs give a Spécialité under its Aptitude, and do not name it again."""
    return f"{line} ({under.label})" if under and re.fullmatch(r"[^()]*\w[^()]* [0-9]R", line) else line


def _bracketed(line: str) -> str:
    """Older PDFs give ``Papa Bibliothèque 2R``, where only two words, or a Spécialité of the book, show the cut."""
    domains = "|".join(SAMPLE_SPECIALITIES)
    cut = re.fullmatch(rf"(?:([^\s(]+) ([^\s(]+)|([^(]+?) ({domains}))((?: en sommeil| dormant)? [0-9]R)", line)
    return f"{cut[1] or cut[3]} ({cut[2] or cut[4]}){cut[5]}" if cut else line
