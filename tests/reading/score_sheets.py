"""Score the sheet reader on a set of model-labelled texts: ``python -m tests.reading.score_sheets FILE``.

RIGHT: every field is as meant, so whatever is left over belongs to no field. The bot may still ask what the text does
not say: the Aptitude of an invented Spécialité, whether an unlabelled name is the name, where a public text with no
label of its own goes, or what to do with figures that are left over. Those are counted.
ASKED: whatever is not as meant is left over, questioned or refused, and nothing that was placed is wrong.
SILENT MISREAD: something was placed wrongly, or dropped and not listed.

Labellers disagree on a few things, where either reading passes: one of the book's Spécialités may keep the name that
was typed; a name or an Objectif may have or lack its first ``le``, ``de`` or ``to``;
the ``ma sœur`` of ``ma sœur Léa`` may be left over; a text such as "none yet" may be
left over; and notes may be left over, or ``other`` be notes, since Terminer puts both in the notes. A total or a cost
that agrees with the labels is not a dropped word, and unspent points are Évolution whether or not they are said to be,
as they are in a draft.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from bot.core.reading import names, notation
from bot.core.reading.vocabulary import WEAPON_WORDS
from bot.features.sheets import sheet_lists
from bot.features.sheets.reader import pasted, words
from bot.features.sheets.reader.layout import figures
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude, sample_named
from ordo_rules.character import PUBLIC_TEXTS, SECRET_TEXTS
from ordo_rules.creation import speciality_cost
from ordo_rules.errors import RuleError
from ordo_rules.house_rules import STANDARD
from ordo_rules.names import fold
from ordo_rules.weapons import WEAPONS

RIGHT, ASKED, MISREAD = "RIGHT", "ASKED", "SILENT MISREAD"

_VOCABULARY = {*words.LABELS, *words.MARKED_LABELS, *words.COLUMNS, *words.SHEET_WORDS, *words.GAUGES, *words.NOTHING}
_VOCABULARY |= words.SUMS
_OWN_LABELS = {  # wider than the reader's, so that a label which it does not know still counts against it
    "family": r"famil|fam\b|clan|house|maison|lign[ée]|lineage|bloodline",
    "keywords": "mots?.?cl|key.?word|tags|appar|appear|look|signalement|physi|traits|descri",
    "situation": r"situ|\bsit\b|statu",
    "occupation": r"occup|\bocc\b|m[ée]tier|job|profession|\bwork|travail|emploi|boulot|\btaf\b|activit",
    "weapon": r"\barme\b|armes *:|armement|weapon\b|weapons *:",
}
_NAME_LABELS = (
    r"nom\b|name|perso|character|magister|fiche d|appelle|je joue|incarne|play|called|\bqui\b|\bwho\b|\bp[jc]\b"
)
_NONE_YET = re.compile(
    r"(?:aucune?|rien|none|tbd|n/a)\W*$|(?:aucune?|none) (?:pour|for|yet)"
    r"|not (?:yet|sure|decided)|undecided|pas encore|à (?:définir|voir|choisir|compléter|décider)",
    re.IGNORECASE,
)
_TIE_THEN_NAME = re.compile(r"(?i:mon|ma|son|sa|my|his|her) (?:[^A-ZÉ ]+ )+([A-ZÉ].*)")
_FIRST_SMALL_WORD = re.compile(r"^(?:(?:le|la|the|to|de) |d['’])")
_BEFORE_AN_ITEM = r"(?:^|[^\w\s'’]|\n|\t|\d[rd]?|\b(?:et|and|en|in|sp[eé]\w*))\s*"


def _words(text):
    return [fold(each) for each in re.findall(r"[^\W_]+", text)]


def _telling(text):
    """The words that are neither small nor a sheet's own."""
    return {each for each in _words(text) if (len(each) > 3 or each.isdigit()) and each not in _VOCABULARY}


def _plain(text):
    return _words(_FIRST_SMALL_WORD.sub("", text or ""))


def _has_no_label(field, case):
    """A word within another field's value, as in ``social work``, is no label."""
    text, means = case["text"], case["means"]
    values = [means.get(each) for each in PUBLIC_TEXTS + SECRET_TEXTS]
    for value in filter(None, values + [each.get("speciality") for each in means.get("atouts") or ()]):
        text = text.replace(value, " ")
    return field in _OWN_LABELS and not re.search(_OWN_LABELS[field], text, re.IGNORECASE)


def _costs(means):
    return [speciality_cost(each.get("level") or 1) for each in means.get("specialities") or ()]


def _unspent(means):
    return str(STANDARD.speciality_points - sum(_costs(means)))


def _sums(means):
    """The totals and the costs that the labels add up to."""
    costs = _costs(means)
    atouts = sum(each.get("level") or 1 for each in means.get("atouts") or ())
    saved = means.get("evolution") if isinstance(means.get("evolution"), int) else 0
    dice = sum(filter(None, (means.get("aptitudes") or {}).values()))
    return set(map(str, (0, _unspent(means), dice, sum(costs), sum(costs) + saved, atouts, *costs)))


def unavoidable(case):
    """What any reader that places a public text only after its label must ask, from the text and its labels alone."""
    text, means = case["text"], case["means"]
    public = [field for field in (*PUBLIC_TEXTS, "weapon") if means.get(field)]
    before_name = text.partition((means.get("name") or "?").split()[0])[0]
    reasons = {
        "unlabelled name": not re.search(_NAME_LABELS, before_name, re.IGNORECASE),
        "unlabelled public text": any(_has_no_label(field, case) for field in public),
        "public text of several lines": any("\n" in means[field] for field in public),
        "Aptitude of an invented Spécialité": any(not each.get("aptitude") for each in means.get("specialities") or ()),
    }
    return {reason for reason, holds in reasons.items() if holds}


def _book(name):
    return sample_named(name) or name


def _mentions(text, name, other_words):
    """By that name, or by another word for it, in whole words."""
    said = _words(text)
    runs = {"".join(said[at : at + size]) for at in range(len(said)) for size in range(1, 6)}
    return fold(name) in runs or any(fold(other_words.get(each, "")) == fold(name) for each in runs)


def _weapon(typed):
    """The book's name for it, or nothing if a sheet cannot hold it."""
    rest = " ".join(each for at, each in enumerate(typed.split()) if at or fold(each) not in words.DETERMINERS)
    return names.find(rest, WEAPONS, WEAPON_WORDS) or (rest if notation.pool(rest) else "")


class Sheet:
    """One text's reading beside its meaning."""

    def __init__(self, case):
        self.case, self.means, self.faults, self.questions = case, case["means"], [], set()
        self.other = " ".join(self.means.get("other") or ())
        try:
            self.read = pasted.read(case["text"])
        except RuleError as refusal:
            self.faults.append((ASKED, f"refused: {refusal.code}"))
            return
        if people := self.read.people:
            self.questions.add("which character")
            self.read = people[(names.fitting(self.means.get("name") or "?", people) or list(people))[0]]
            self.other = " ".join(self.read.unread)  # the other characters are not this sheet's to list
        self.left = " ".join(self.read.unread)
        for check in (self._name, self._texts, self._weapon, self._aptitudes, self._specialities, self._atouts):
            check()
        self._gauges()
        self._leftovers()

    @property
    def verdict(self):
        return max((verdict for verdict, _ in self.faults), key=[ASKED, MISREAD].index, default=RIGHT)

    def _fault(self, what, got, meant, *, asked):
        self.faults.append((ASKED if asked else MISREAD, f"{what}: got {got!r}, meant {meant!r}"))

    def _is_part(self, got, meant):
        """What was placed is some of what was meant, and the rest is listed."""
        rest = set(_words(meant)) - set(_words(got))
        return fold(got or "") in fold(meant) and rest <= set(_words(self.left))

    def _text(self, field, *, questioned=False):
        got, meant = self.read.fields.get(field, ""), self.means.get(field) or ""
        if meant and not got and self._has_no_label(field) and self._is_part(got, meant):
            self.questions.add("unlabelled public text")
            self.other += f" {meant}"
        elif _plain(got) != _plain(meant) and not self._comes_to_the_same(field, got, meant):
            self._fault(field, got, meant, asked=questioned or self._is_part(got, meant))

    def _comes_to_the_same(self, field, got, meant):
        if field == "notes":
            kept = set(_words(meant)) <= set(_words(f"{got} {self.left}"))
            return kept and set(_words(got)) <= set(_words(f"{meant} {self.other}"))
        return not got and _NONE_YET.match(meant) and self._is_part(got, meant)

    def _has_no_label(self, field):
        return _has_no_label(field, self.case)

    def _name(self):
        self.questions |= {"unlabelled name"} if self.read.guessed else set()
        self._text("name", questioned=self.read.guessed or "name" not in self.read.fields)

    def _texts(self):
        for field in PUBLIC_TEXTS + SECRET_TEXTS:
            self._text(field)

    def _weapon(self):
        got, meant = self.read.fields.get("weapon", ""), self.means.get("weapon") or ""
        labelled = [each for each in self.read.unread if re.search(_OWN_LABELS["weapon"], each, re.IGNORECASE)]
        pieces = labelled or [each for each in self.read.unread if meant and _mentions(each, meant, WEAPON_WORDS)]
        listed = not got and (bool(pieces) or meant == "?")
        if meant and listed and (not _weapon(meant) or self._has_no_label("weapon")):
            self.questions.add("unlabelled public text" if _weapon(meant) else "weapon outside the book's table")
            self.other += " " + " ".join(pieces)
        elif fold(got) != fold(_weapon(meant) or meant):
            self._fault("weapon", got, meant, asked=listed)

    def _aptitudes(self):
        meant = {notation.aptitude(name): dice for name, dice in (self.means.get("aptitudes") or {}).items()}
        for each in Aptitude:
            got = self.read.fields.get(each.value)
            if (got and int(got)) != meant.get(each):
                self._fault(each.label, got, meant.get(each), asked=got is None)  # a blank one stops Terminer

    def _gauges(self):
        for name in ("obscur", "sang", "evolution"):
            got, meant = self.read.fields.get(name), re.search("[0-9]+", str(self.means.get(name)))
            unspent = name == "evolution" and {got, meant and meant[0]} == {None, _unspent(self.means)}
            if got != (meant and meant[0]) and not unspent:
                self._fault(name, got, self.means.get(name), asked=not got and meant[0] in self.left)

    def _specialities(self):
        got, meant = [], []
        for item in sheet_lists.read("specialities", self.read.fields.get("specialities", "")):
            value = item.value
            self.questions |= {"Aptitude of an invented Spécialité"} if item.lacks_aptitude else set()
            if isinstance(value, RuleError):
                got.append((value.values.get("name", item.line), None, value.values.get("level")))
            else:
                got.append((_book(value.name), value.aptitude.value, value.level))
        for each in self.means.get("specialities") or ():
            name = _book(each["name"])
            aptitude = notation.aptitude(each["aptitude"]) if each.get("aptitude") else SAMPLE_SPECIALITIES.get(name)
            meant.append((name, aptitude and aptitude.value, each.get("level") or 1))
        for item in [each for each in got if each not in meant]:
            if book := next((each for each in meant if each not in got and self._is_as_typed(item, each)), None):
                meant[meant.index(book)] = (item[0], *book[1:])
        self._items("Spécialité", got, meant)

    def _is_as_typed(self, got, book):
        """One of the book's, under the whole name that was typed for it, and under no more than that."""
        typed = self.case["text"]
        whole = re.search(rf"{_BEFORE_AN_ITEM}{re.escape(got[0])}(?![^\W\d])", typed, re.IGNORECASE)
        elsewhere = _mentions(self.left, book[0], words.BOOK_SPECIALITIES) or _mentions(got[0], book[0], {})
        agrees = got[2] == book[2] and got[1] in (None, book[1])
        return (
            book[0] in SAMPLE_SPECIALITIES and got[0] not in SAMPLE_SPECIALITIES and whole and agrees and not elsewhere
        )

    def _atouts(self):
        held = [each.value for each in sheet_lists.read("atouts", self.read.fields.get("atouts", ""))]
        got = [(each.name, each.speciality, each.level) for each in held]
        meant = [(e["name"], e.get("speciality"), e.get("level") or 1) for e in self.means.get("atouts") or ()]
        self._items("Atout", got, [(self._without_tie(name, got), *rest) for name, *rest in meant])

    def _without_tie(self, name, got):
        """``ma sœur Léa`` is labelled whole by some and as ``Léa`` by most. The other words must be left over."""
        found = _TIE_THEN_NAME.fullmatch(name)
        is_read = found and any(each[0] == found[1] for each in got) and self._is_part(found[1], name)
        return found[1] if is_read else name

    def _items(self, what, got, meant):
        def same(item):
            return "".join(_plain(item[0])), fold(item[1] or ""), item[2]

        missing = [each for each in meant if same(each) not in map(same, got)]
        for item in (each for each in got if same(each) not in map(same, meant)):
            partly = [each for each in missing if self._is_part_of_item(item, each)]
            self._fault(what, item, partly or missing, asked=bool(partly))
            missing = [each for each in missing if each not in partly]
        for item in missing:
            self._fault(what, None, item, asked=self._is_listed(item))

    def _is_listed(self, item):
        """One of the book's that was typed in other words is known by its level, in a piece that is no chatter."""
        name, _, level = item
        if not set(_words(name)).isdisjoint(_words(self.left)) or _mentions(self.left, name, words.BOOK_SPECIALITIES):
            return True
        pieces = [each for each in self.read.unread if str(level) in each and _telling(each) - set(_words(self.other))]
        return bool(pieces) and not _mentions(self.case["text"], name, {})

    def _is_part_of_item(self, got, meant):
        detail = got[1] is None or self._is_part(got[1], meant[1] or "")
        return got[2] == meant[2] and self._is_part(got[0], meant[0]) and detail

    def _leftovers(self):
        placed = " ".join(self.read.fields.values())
        if any(map(figures.holds_figures, self.read.unread)):
            self.questions.add("figures left over, which Terminer confirms")
        kept = {*_words(f"{self.left} {placed}"), *_sums(self.means)}
        if dropped := (_telling(self.other) & _telling(self.case["text"])) - kept:
            labels = fold(" ".join([*words.NAMING, *_VOCABULARY, *words.APTITUDES, *words.LOOSE_APTITUDES]))
            if dropped := {each for each in dropped if each not in labels}:
                self.faults.append((MISREAD, f"dropped: {sorted(dropped)}"))


def scored(path):
    return [Sheet(json.loads(line)) for line in Path(path).read_text(encoding="utf-8").splitlines() if line.strip()]


def main(path):
    sheets = scored(path)
    for each in sheets:
        if each.verdict != RIGHT:
            print(f"\n== {each.case['id']}: {each.verdict}\n{each.case['text']}")
            print(*(f"  -> {verdict}: {fault}" for verdict, fault in each.faults), sep="\n")
            print(f"  -> left over: {getattr(each, 'read', pasted.Pasted({})).unread}")
    counts = Counter(each.verdict for each in sheets)
    print(f"\n{len(sheets)} sheets:", ", ".join(f"{counts[each]} {each}" for each in (RIGHT, ASKED, MISREAD)))
    right = [each for each in sheets if each.verdict == RIGHT]
    print(f"Of those that are right, {sum(not each.questions for each in right)} ask nothing at all.")
    for question, count in Counter(question for each in right for question in each.questions).items():
        print(f"  {count}: {question}")
    forced = [unavoidable(each.case) for each in sheets]
    print(f"By the labels alone, any reader that fails closed must ask about {sum(map(bool, forced))}.")
    for reason, count in Counter(reason for each in forced for reason in each).items():
        print(f"  {count}: {reason}")


if __name__ == "__main__":
    main(sys.argv[1])
