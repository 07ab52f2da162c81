"""Cut a text at its labels and its figures. A word that could be a label is one only where a label would stand."""

import dataclasses
import re
from dataclasses import dataclass

from bot.game.reading.tokens import phrase_at
from bot.game.reading.words import ARTICLES
from ordo_rules.character import MAX_LEVEL, SECRET_TEXTS

from . import figures, labels, words
from .figures import Figures
from .labels import LISTS, PUBLIC, TEXTS, Label
from .marks import MEANINGFUL, Mark, Marks, has_figure, keys, says_nothing, shape, split, trimmed

FIGURES = "figures"

_ANOTHER_APTITUDE = re.compile(r"[*,&_te./-]{0,4}(?:[ab][*:_tle-]{0,4}[ndp]|[ndp]l[ab])")
_APTITUDE_ON_NEXT_LINE = re.compile(r"[^/]*/[-e*_]*[ab][*:_tl-]*[ndp]")
_ONLY_A_LEVEL = re.compile(r"[nrp](?:[,/(]|$)")
_LINE_WITH_NO_FIGURE = re.compile(r"[^/ndrp]+(?:/|$)")
_LEVEL_IN_CLAUSE = re.compile(r"[^/,.]*[nrp]")
_RUN_ENDING_IN_A_FIGURE = re.compile(r"(?:[ndp][*:_te/-]{0,9}[abw]{1,3}[*:_te/-]{0,9}){1,10}[ndp](?![*:_tel/-]*[abw])")


@dataclass(slots=True)
class Part:
    """A label, and all that follows it up to the next."""

    field: str = words.OTHER
    sign: str = ":"
    label: Marks = ()
    body: list[Mark] = dataclasses.field(default_factory=list)
    figures: Figures | None = None


def cut(marks: Marks, under: str = words.OTHER) -> list[Part]:
    """``under`` is the field whose column the text stands in."""
    return _Cutter(marks, shape(marks), [Part(under)]).run()


@dataclass
class _Cutter:
    marks: Marks
    roles: str
    parts: list[Part]
    at: int = 0
    named: set[str] = dataclasses.field(default_factory=set)  # the fields and Aptitudes met so far

    def run(self) -> list[Part]:
        while self.at < len(self.marks):
            part = (self._figures() or self._label()) if self.roles[self.at] in MEANINGFUL else None
            if part:
                self._drop_lead_in()
                self.parts.append(part)
                self.named |= {part.field, *(each.meaning for each in part.label)}
            else:
                self.part.body.append(self.marks[self.at])
            self.at += len(part.label) if part else 1
        return self.parts

    def _drop_lead_in(self) -> None:
        """The small words that begin a sentence go with its label: ``. Pour les spés``."""
        *earlier, lead_in = split(self.before, ".")
        if earlier and keys(lead_in) and says_nothing(lead_in):
            del self.part.body[-len(lead_in) :]

    @property
    def part(self) -> Part:
        return self.parts[-1]

    @property
    def before(self) -> Marks:
        """What this part holds of the current line, or enough of it."""
        recent = self.part.body[-60:]
        return recent[shape(recent).rfind("/") + 1 :]

    @property
    def starts_line(self) -> bool:
        return not trimmed(self.before) and (len(self.before) < len(self.part.body) or not self.part.label)

    @property
    def starts_clause(self) -> bool:
        return not self.before or self.before[-1].role not in MEANINGFUL

    @property
    def in_text(self) -> bool:
        """On the line of a text's value."""
        return self.part.field in TEXTS and "/" not in shape(self.part.body[:200]).lstrip("/*")

    @property
    def in_brackets(self) -> bool:
        roles = shape(self.before)
        return roles.count("(") > roles.count(")") and not self.starts_line

    def _figures(self) -> Part | None:
        found = figures.at(self.marks, self.roles, self.at, self._leading())
        if found is None or not self._are_figures(found):
            return None
        return Part(FIGURES, label=self.marks[self.at : found.end], figures=found)

    def _leading(self) -> Mark | None:
        """A figure that came first serves the rest of its line, or the lines under it if it stood alone."""
        last = self.part.figures
        if not (last and last.leads and shape(self.before).rstrip("l")[-1:] not in tuple(MEANINGFUL)):
            return None
        figure = last.pairs[0][1]
        alone = any(each.label[:1] == [figure] and "/" in shape(each.label) for each in self.parts[-10:])
        return figure if "/" not in shape(self.part.body) or (alone and self.starts_line) else None

    def _are_figures(self, found: Figures) -> bool:
        """In a list or a text, an Aptitude's name and a figure may be only more of its words."""
        if (self.in_brackets and self.part.field in (*LISTS, FIGURES)) or (found.leads and not self._may_lead(found)):
            return False
        name, figure = found.pairs[0]
        if name.role == "g" and figure.start < name.start:
            return True
        chained = _ANOTHER_APTITUDE.match(self.roles, found.end) is not None
        closed = chained or self._ends_clause(found.end)
        if self.part.field in LISTS:
            apart = self.starts_line or shape(self.before[-1:]) in tuple(",._erp")
            is_new = name.meaning not in self.named and bool(self.part.label)  # a list's column holds no Aptitude
            return is_new and closed and (apart or chained or figure.role == "d")
        if self.in_text or self.part.field in SECRET_TEXTS or name.role == "g":
            return closed and (self.starts_clause or chained or (name.role == "a" and not self._is_prose(found)))
        return name.role == "a" or closed or self.starts_clause

    def _may_lead(self, found: Figures) -> bool:
        """A figure that follows other words is theirs, unless a link ties it to the Aptitude after it."""
        roles = self.roles[self.at : found.end]
        if "/" in roles and not self.starts_line:
            return False
        if _RUN_ENDING_IN_A_FIGURE.match(self.roles[self.at : self.at + 200] if "/" in roles else self._line_ahead()):
            return False
        return roles[0] in "ab" or "l" in roles or self.starts_clause or self.before[-1].role == "l"

    def _line_ahead(self) -> str:
        return self.roles[self.at : self.at + 200].partition("/")[0]

    def _ends_clause(self, at: int) -> bool:
        return self.roles[at : at + 1] not in ("w", "l") or labels.known(self.marks, self.roles, at) is not None

    def _is_prose(self, found: Figures) -> bool:
        return "l" in self.roles[self.at : found.end] and self.in_text and "." not in shape(self.before)

    def _label(self) -> Part | None:
        owned = self.marks[self.at].key in words.DETERMINERS and self.at + 1 < len(self.marks)
        label = labels.known(self.marks, self.roles, self.at + owned)
        if label and self._is_label(label, self.marks[self.at + owned], owned):
            return Part(label.field, label.sign, self.marks[self.at : label.end])
        if self._hides(label) or self._is_unknown_label():
            end = (labels.unknown(self.roles, self.at) or Label("", self.at + 1, "")).end
            return Part(words.OTHER, label=self.marks[self.at : end])
        return None

    def _is_label(self, label: Label, word: Mark, owned: bool) -> bool:
        if self._is_part_of_an_item(label, word):
            return False
        if word.key in words.MARKED_LABELS and not self._may_be_an_everyday_label(label, owned):
            return False
        if label.sign == ":":
            return self.starts_clause or self._may_follow_words(label, word, owned)
        if self._is_a_title(label):
            return False
        if label.sign == "/":
            is_announced = says_nothing(split(self.before, ",.")[-1]) or has_figure(self.before[-1:])
            return self.starts_line or (label.field in (*LISTS, words.HEADING) and is_announced and not self.in_text)
        if label.sign and self.starts_clause and not self.in_text:
            return True
        return self._is_bare_label(label, word, owned)

    def _is_a_title(self, label: Label) -> bool:
        """``Notes``, at the very top of a sheet, is the name of the app that held it."""
        at_the_top = len(self.parts) == 1 and not trimmed(self.part.body)
        return label.field == "notes" and at_the_top and _ANOTHER_APTITUDE.search(self.roles) is not None

    def _may_be_an_everyday_label(self, label: Label, owned: bool) -> bool:
        """Not in ``bladed weapons: 1``, nor in ``Network of contacts (2R)``."""
        if self.part.field in LISTS and not (self.starts_clause or has_figure(self.before[-1:])):
            return False
        if label.field in PUBLIC and self.part.field in ("imago", "ancora"):  # it may describe that secret
            return False
        is_marked = self.starts_line or label.sign in (":", "t")
        return is_marked and not (owned and label.field == "name")

    def _may_follow_words(self, label: Label, word: Mark, owned: bool) -> bool:
        """Not in ``protéger sa famille : sa mère``, nor in ``vrai nom : Marc``."""
        if label.field not in PUBLIC:
            return True
        previous = self.before[-1].key
        qualified = previous in words.TRUE_WORDS | words.HIDING_WORDS | words.DETERMINERS or self.before[-1].role == "l"
        return not (qualified or owned) and (word.capital or self.part.field in (*PUBLIC, *LISTS, FIGURES))

    def _is_bare_label(self, label: Label, word: Mark, owned: bool) -> bool:
        """With no colon."""
        if not label.sign and self._leads_another_label(word):
            return False
        if self.in_text and not self._names_a_family(label):
            return self._ends_the_text(label, owned)
        if label.field in PUBLIC:
            return self._is_bare_public_label(label, owned)
        after_figure = self.part.field == FIGURES or has_figure(self.before[-1:])
        announced = self.marks[self.at].key in words.OWNERS or says_nothing(split(self.before, ",.")[-1])
        return self.starts_clause or after_figure or (announced and label.field in LISTS) or (announced and owned)

    def _ends_the_text(self, label: Label, owned: bool) -> bool:
        """A sheet that gives its labels a colon does not drop it in the middle of a text."""
        same_style = self.part.sign == label.sign or self.part.field in (*labels.NAMES, "family")
        apart = self.starts_clause or (self.part.field in PUBLIC and not owned)
        after_stop = shape(self.before[-1:]) in (".", "_", "t") and label.field not in PUBLIC
        is_new = bool(trimmed(self.part.body)) and label.field not in self.named
        return is_new and ((same_style and apart) or after_stop)

    def _is_bare_public_label(self, label: Label, owned: bool) -> bool:
        """Never within what a secret's label, or an unknown one, may still be introducing."""
        if self.part.field in (*SECRET_TEXTS, words.OTHER) and self.part.label:
            at_the_top = self.named == {words.OTHER}
            return self.starts_line and not owned and (at_the_top or not self.part.sign)
        is_article = owned and self.marks[self.at].key in ARTICLES
        return self._names_a_family(label) or (self.starts_clause and not is_article)

    def _names_a_family(self, label: Label) -> bool:
        """``de la famille Valdi``, beside the name."""
        by_the_name = self.part.field in labels.NAMES or (self.part.field == words.OTHER and not self.part.label)
        after = [each for each in self.marks[label.end : label.end + 2] if each.key not in words.PARTICLES]
        return label.field == "family" and by_the_name and any(each.capital for each in after[:1])

    def _leads_another_label(self, word: Mark) -> bool:
        """As ``Nom`` does in ``Nom de code : Faucon``."""
        other = labels.unknown(self.roles, self.at)
        return other is not None and not self._holds_label(other, after=word)

    def _holds_label(self, other: Label, after: Mark) -> bool:
        inside = [at for at in range(self.at, other.end) if self.marks[at].start > after.start]
        return any(self.roles[at] in "andp" and figures.at(self.marks, self.roles, at, None) for at in inside) or any(
            (found := labels.known(self.marks, self.roles, at))
            and found.sign == ":"
            and self.marks[at - 1].key not in words.TRUE_WORDS | words.HIDING_WORDS
            and (found.field not in PUBLIC or self.marks[at - 1].key not in words.DETERMINERS | words.LINKS)
            for at in inside
        )

    def _is_part_of_an_item(self, label: Label, word: Mark) -> bool:
        """As in ``Momo, spécialité : mécanique``, ``Agir 3 (spé Saut)`` and ``Contacts : 2``."""
        if self.part.field == FIGURES:
            return label.field == "specialities" and (self.in_brackets or self._nested())
        if self.part.field not in LISTS:
            return False
        if self._has_only_a_level(label, word) or (self.in_brackets and label.field not in SECRET_TEXTS):
            return True
        if word.key in words.ITEM_LABELS:
            return self._names_an_item() if label.field == "name" else label.sign != "/"
        if self.part.field == "atouts" and word.key in words.ONE_SPECIALITY:
            return self._is_an_atouts_speciality(label)
        return label.field in PUBLIC and not label.sign and bool(_LEVEL_IN_CLAUSE.match(self.roles, self.at))

    def _names_an_item(self) -> bool:
        """``Nom`` does if the sheet has its name, or if it opened the list."""
        return "name" in self.named or words.ITEM_LABELS.issuperset(keys(self.part.body[:20])[:1])

    def _has_only_a_level(self, label: Label, word: Mark) -> bool:
        """``Histoire : 2R``, ``Portrait 1``, ``Contacts 1``."""
        if words.LABELS.get(word.key) in LISTS:
            return False
        at = label.end - (label.sign == "/")
        return bool(_ONLY_A_LEVEL.match(self.roles, at)) and self.marks[at].value <= MAX_LEVEL

    def _is_an_atouts_speciality(self, label: Label) -> bool:
        items = trimmed(self.part.body[-30:])
        no_level = label.sign == ":" and _LINE_WITH_NO_FIGURE.match(self.roles, label.end) is not None
        return bool(items) and (not label.sign or no_level or not has_figure(items[-2:]))

    def _nested(self) -> bool:
        """A label between an Aptitude and the next gives the Spécialités of the first."""
        return "/" not in shape(self.part.body) and _APTITUDE_ON_NEXT_LINE.match(self.roles, self.at) is not None

    def _hides(self, label: Label | None) -> bool:
        """A word that announces a secret ends a public text or a list, whether or not it is a label."""
        if self.part.field not in (*PUBLIC, *LISTS, FIGURES):
            return False
        if label and label.field in SECRET_TEXTS and self.part.field in PUBLIC:
            return self.starts_clause or not (label.field == "notes" or self.marks[self.at].key in words.MARKED_LABELS)
        if self.marks[self.at].key not in words.HIDING_WORDS or phrase_at(self.marks, self.at, words.NOT_HIDING):
            return False
        following = self.roles[self.at + 1 : self.at + 2]
        return following == ":" or self.starts_line or (self.starts_clause and following in ("w", "l", "*", "-"))

    def _is_unknown_label(self) -> bool:
        dashed = self.part.sign == "-" and self.part.field in PUBLIC and bool(trimmed(self.before))
        other = labels.unknown(self.roles, self.at, ":-" if dashed else ":") if self.starts_clause else None
        if other is None or self._holds_label(other, after=self.marks[self.at]):
            return False
        if self.part.field in (*LISTS, FIGURES):  # where a colon may also follow an item's name
            is_item = (
                self.roles[self.at] in "abndrp" or self.marks[self.at].key in words.ONE_SPECIALITY | words.ITEM_LABELS
            )
            return self.starts_line and not is_item and set("ndrp").isdisjoint(self._line_ahead())
        tells_more = not trimmed(self.part.body) or self.marks[self.at].key in words.DETAILS
        return not (self.part.field in SECRET_TEXTS and tells_more)
