"""A word that could be a label is one only where a label would stand."""

import re
from itertools import pairwise

from bot.core.reading.tokens import phrase_at
from bot.core.reading.words import ARTICLES, OF
from bot.features.sheets.reader import words
from bot.features.sheets.reader.text import labels, secrecy
from bot.features.sheets.reader.text.labels import LISTS, PUBLIC, Label
from bot.features.sheets.reader.text.marks import Mark, Marks, has_figure, keys, says_nothing, shape, split, trimmed
from ordo_rules.character import SECRET_TEXTS

from . import figures
from .item_spots import is_part_of_an_item
from .parts import FIGURES, Cursor, Part

_WITHIN_AN_ITEM = words.ONE_SPECIALITY | words.ITEM_LABELS | words.ITEM_DETAILS
_BEFORE_A_NOUN = words.DETERMINERS | words.TRUE_WORDS
_POSSESSIVE = re.compile(r"(?i)\w['’]s$|s['’]$")
_LAST_CLAUSE = re.compile(r"[wl]+(?=\)(?!:)|[.*]*(?:/|$))")
_IN_AN_ASIDE = re.compile(r"w\([^/()]*$")


def label_here(here: Cursor) -> Part | None:
    if _is_a_subclause(here):
        return None
    owned = here.mark.key in words.DETERMINERS and here.at + 1 < len(here.marks)
    owned = owned and not phrase_at(here.marks, here.at, words.TURNS)  # son but c’est de
    label = labels.known(here.marks, here.roles, here.at + owned)
    if label and _is_label(here, label, here.marks[here.at + owned], owned):
        is_left = _may_end_a_phrase(here, label, here.marks[here.at + owned]) or _is_a_former_list(here, label)
        field = words.OTHER if is_left else label.field
        return Part(field, label.sign, here.marks[here.at : label.end])
    hides = _hides(here, label)
    if hides and owned and label and label.field in SECRET_TEXTS:
        return Part(label.field, label.sign, here.marks[here.at : label.end])
    if hides or _is_unknown_label(here):
        end = (labels.unknown(here.roles, here.at) or Label("", here.at + 1, "")).end
        return Part(words.OTHER, label=here.marks[here.at : end])
    return None


def _is_a_subclause(here: Cursor) -> bool:
    """A turn of phrase that only goes on with a labelled text: ``fait ce qu’il veut``."""
    if here.part.field not in PUBLIC or not here.part.sign or not here.in_text:
        return False
    label = labels.known(here.marks, here.roles, here.at)
    if label is None or label.sign == ":":
        return False
    said = keys([*here.before[-1:], *here.marks[here.at : label.end]])
    return any(one in words.SUBORDINATING and two in words.SUBJECTS for one, two in pairwise(said))


def _is_label(here: Cursor, label: Label, word: Mark, owned: bool) -> bool:
    if label.field in PUBLIC and (_is_anothers(here.marks, here.at) or _is_about_kin(here)):
        return False
    if is_part_of_an_item(here, label, word) or _is_one_of_two(here) or _is_within_a_secret(here, label):
        return False
    if label.is_turn:
        return _is_a_turn(here) or (label.field == "weapon" and here.starts_line)
    if word.key in words.MARKED_LABELS and not _may_be_an_everyday_label(here, label, owned):
        return False
    if label.sign == ":":
        return here.starts_clause or _may_follow_words(here, label, word, owned)
    return not _is_a_title(here, label) and _is_label_with_no_colon(here, label, word, owned)


def _may_end_a_phrase(here: Cursor, label: Label, word: Mark) -> bool:
    """``travailleur social :``, ``Death Note :``. Such a word is left over, with what follows it."""
    is_everyday = word.key in words.MARKED_LABELS and label.field in (words.HEADING, "notes")
    return is_everyday and here.in_text and not here.starts_clause


def _is_a_former_list(here: Cursor, label: Label) -> bool:
    """``Anciennes spés :``."""
    return label.field in LISTS and not here.in_text and not words.FORMER.isdisjoint(keys(here.before[-1:]))


def _is_label_with_no_colon(here: Cursor, label: Label, word: Mark, owned: bool) -> bool:
    if label.sign == "/":
        is_announced = here.is_announced or has_figure(here.before[-1:])
        return here.starts_line or (label.field in (*LISTS, words.HEADING) and is_announced and not here.in_text)
    after_empty_cell = here.part.sign == "t" and not here.part.body and word.key in words.LABELS
    is_apart = label.sign and here.starts_clause and (after_empty_cell or not here.in_text)
    return bool(is_apart) or _is_bare_label(here, label, word, owned)


def _is_anothers(marks: Marks, at: int) -> bool:
    """The label at this place is not the character's alone: ``Father's job``, ``Son but et sa situation``."""
    before = split(marks[max(0, at - 4) : at], "/:.")[-1]
    if before and before[-1].key in words.DETERMINERS:
        before = before[:-1]
    if len(before) > 1 and (before[-1].role == "&" or before[-1].text == "/"):
        return words.ANY_LABEL.get(before[-2].key) in SECRET_TEXTS
    return bool(before) and _POSSESSIVE.search("".join(each.text for each in before[-2:])) is not None


def _is_about_kin(here: Cursor) -> bool:
    """``Père : Paul, métier : espion``, ``father job: spy``."""
    said = keys(here.before[-1:]) + (keys(here.part.label) if here.part.field == words.OTHER else [])
    return not (here.starts_line or here.mark.capital or words.KINDRED.isdisjoint(said))


def _is_one_of_two(here: Cursor) -> bool:
    """``Nom / Famille : Jeanne / Morel``."""
    before = here.before
    return bool(before) and before[-1].text == "/" and words.ANY_LABEL.get("".join(keys(before))) in PUBLIC


def _is_within_a_secret(here: Cursor, label: Label) -> bool:
    """``Objectif et situation :``, ``Ancora : Anna (métier : juge)``, or ``venger sa`` above ``famille``."""
    if label.field not in PUBLIC or here.named.isdisjoint(SECRET_TEXTS):
        return False
    is_joined = not (here.part.sign == "t" or here.starts_line) and says_nothing(here.part.body)
    is_out_of_style = label.sign != ":" and any(each.capital for each in here.part.label)
    is_wrapped = not here.mark.capital and (is_out_of_style or not _BEFORE_A_NOUN.isdisjoint(keys(here.part.body[-2:])))
    is_aside = label.sign == ":" and _IN_AN_ASIDE.search(here.roles, max(0, here.at - 60), here.at) is not None
    return is_aside or (here.part.field in SECRET_TEXTS and (is_joined or is_wrapped))


def _is_a_turn(here: Cursor) -> bool:
    """A turn of phrase opens a clause, where no other label's text may be going on and no secret is told."""
    name, roles = here.part.field, shape(here.before)
    if not here.starts_clause or here.in_brackets or not words.CONFIDING.isdisjoint(keys(here.before)):
        return False
    if name in LISTS:
        return here.starts_line or roles.endswith(".")
    if name in (*labels.NAMES, FIGURES, words.OTHER):
        return name != words.OTHER or says_nothing(here.part.label)
    return name in PUBLIC and (not here.part.sign or not here.in_text or (name != "situation" and "." in roles))


def _is_a_title(here: Cursor, label: Label) -> bool:
    """``Notes``, at the very top of a sheet, is the name of the app that held it."""
    at_the_top = len(here.parts) == 1 and not trimmed(here.part.body)
    return label.field == "notes" and at_the_top and figures.AHEAD.search(here.roles) is not None


def _may_be_an_everyday_label(here: Cursor, label: Label, owned: bool) -> bool:
    """A public one is not, where it may go on with a secret: ``Ancora : une clé``, then ``Apparence : rouillée``."""
    in_a_secret = here.part.field in (("imago", "ancora") if here.starts_line else SECRET_TEXTS)
    if label.field in PUBLIC and in_a_secret and not (label.field == "weapon" and here.starts_line):
        return False
    is_marked = here.starts_line or label.sign in (":", "t")
    return is_marked and not (owned and label.field == "name")


def _may_follow_words(here: Cursor, label: Label, word: Mark, owned: bool) -> bool:
    """Not in ``protéger sa famille : sa mère``, nor in ``vrai nom : Marc``."""
    if label.field not in PUBLIC:
        return not _goes_on_with_a_secret(here, label, word, owned)
    previous = here.before[-1].key
    qualified = previous in words.TRUE_WORDS | words.HIDING_WORDS | words.DETERMINERS or here.before[-1].role == "l"
    return not (qualified or owned) and (word.capital or here.part.field in (*PUBLIC, *LISTS, FIGURES))


def _goes_on_with_a_secret(here: Cursor, label: Label, word: Mark, owned: bool) -> bool:
    """An everyday word that is not written as a label would be: ``Palais mental :``, ``réaliser son rêve :``."""
    if here.part.field not in SECRET_TEXTS or word.capital:
        return False
    is_everyday = word.key in words.MARKED_LABELS
    if owned or here.before[-1].key in words.DETERMINERS | OF:
        return is_everyday or label.field in (words.HEADING, "notes")
    is_out_of_style = any(each.capital for each in here.part.label)
    return is_everyday and is_out_of_style and label.field in (words.HEADING, here.part.field)


def _is_bare_label(here: Cursor, label: Label, word: Mark, owned: bool) -> bool:
    if not label.sign and _leads_another_label(here, word):
        return False
    if here.in_text and not _names_a_family(here, label):
        return _ends_the_text(here, label, owned)
    if label.field in PUBLIC:
        return _is_bare_public_label(here, label, owned)
    after_figure = here.part.field == FIGURES or has_figure(here.before[-1:])
    announced = here.mark.key in words.OWNERS or here.is_announced
    return here.starts_clause or after_figure or (announced and label.field in LISTS) or (announced and owned)


def _ends_the_text(here: Cursor, label: Label, owned: bool) -> bool:
    """A sheet that gives its labels a colon does not drop it in the middle of a text."""
    same_style = here.part.sign == label.sign or here.part.field in (*labels.NAMES, "family")
    apart = here.starts_clause or (here.part.field in PUBLIC and not owned)
    after_stop = shape(here.before[-1:]) in (".", "_", "t") and label.field not in PUBLIC
    is_new = bool(trimmed(here.part.body)) and label.field not in here.named
    return is_new and ((same_style and apart) or after_stop)


def _is_bare_public_label(here: Cursor, label: Label, owned: bool) -> bool:
    """Never within what a secret's label, or an unknown one, may still be introducing."""
    if here.part.field in (*SECRET_TEXTS, words.OTHER) and here.part.label:
        return here.starts_line and not owned and not here.part.sign
    is_article = owned and here.mark.key in ARTICLES
    return _names_a_family(here, label) or (here.starts_clause and not is_article)


def _names_a_family(here: Cursor, label: Label) -> bool:
    """``de la famille Valdi``, beside the name."""
    by_the_name = here.part.field in labels.NAMES or (here.part.field == words.OTHER and not here.part.label)
    after = [each for each in here.marks[label.end : label.end + 2] if each.key not in words.PARTICLES]
    return label.field == "family" and by_the_name and any(each.capital for each in after[:1])


def _leads_another_label(here: Cursor, word: Mark) -> bool:
    """As ``Nom`` does in ``Nom de code : Faucon``."""
    other = labels.unknown(here.roles, here.at)
    return other is not None and not _holds_label(here, other, after=word)


def _holds_label(here: Cursor, other: Label, after: Mark) -> bool:
    inside = [at for at in range(here.at, other.end) if here.marks[at].start > after.start]
    return any(here.roles[at] in "andp" and figures.at(here.marks, here.roles, at, None) for at in inside) or any(
        (found := labels.known(here.marks, here.roles, at))
        and found.sign == ":"
        and here.marks[at - 1].key not in words.TRUE_WORDS | words.HIDING_WORDS
        and (found.field not in PUBLIC or not _is_qualified(here, at))
        for at in inside
    )


def _is_qualified(here: Cursor, at: int) -> bool:
    """A public label that only ends a longer one: ``Target name :``."""
    goes_on = here.starts_line and here.mark.capital and not here.marks[at].capital and here.roles[at - 1] == "w"
    return goes_on or here.marks[at - 1].key in words.DETERMINERS | words.LINKS or _is_anothers(here.marks, at)


def _hides(here: Cursor, label: Label | None) -> bool:
    """A word that announces a secret ends a public text or a list, whether or not it is a label."""
    if here.part.field not in (*PUBLIC, *LISTS, FIGURES):
        return False
    if label and label.field in SECRET_TEXTS and here.part.field in PUBLIC:
        return here.starts_clause or not (label.field == "notes" or here.mark.key in words.MARKED_LABELS)
    if here.mark.key not in words.HIDING_WORDS or phrase_at(here.marks, here.at, words.NOT_HIDING):
        return False
    if _is_a_tag(here):
        return False
    following = here.roles[here.at + 1 : here.at + 2]
    opens = here.starts_clause and following in ("w", "l", "*", "-") and here.mark.key != "private"
    return following == ":" or here.starts_line or opens


def _is_a_tag(here: Cursor) -> bool:
    """``assassin (MJ seulement)`` is about the words before it, and announces nothing."""
    follows_a_value = (
        here.in_text if here.part.field in PUBLIC else here.part.field in LISTS and has_figure(here.before)
    )
    if here.starts_line or not follows_a_value:
        return False
    found = _LAST_CLAUSE.match(here.roles, here.at)
    return found is not None and secrecy.is_bare_tag(here.marks[here.at : found.end()])


def _is_unknown_label(here: Cursor) -> bool:
    dashed = here.part.sign == "-" and here.part.field in PUBLIC and bool(trimmed(here.before))
    other = labels.unknown(here.roles, here.at, ":-" if dashed else ":") if here.starts_clause else None
    if other is None or _holds_label(here, other, after=here.mark):
        return False
    if here.part.field in (*LISTS, FIGURES):  # where a colon may also follow an item's name
        is_item = here.roles[here.at] in "abndrp" or here.mark.key in _WITHIN_AN_ITEM
        return here.starts_line and not is_item and set("ndrp").isdisjoint(here.line_ahead)
    tells_more = here.mark.key in words.ABOUT_A_SECRET or not trimmed(here.part.body)
    return here.part.field not in SECRET_TEXTS or not tells_more
