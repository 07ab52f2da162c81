"""How far a text's value goes. A public one ends at the first doubt; a secret one may run over several lines."""

import re

from bot.core.reading.tokens import phrase_at
from bot.core.reading.words import ARTICLES, QUOTES
from bot.features.sheets.reader import words
from bot.features.sheets.reader.layout.parts import Part
from bot.features.sheets.reader.text import labels, secrecy
from bot.features.sheets.reader.text.labels import NAMES
from bot.features.sheets.reader.text.marks import MEANINGFUL, Mark, Marks, has_figure, keys, shape, split, trimmed
from ordo_rules.character import MAX_APTITUDE, SECRET_TEXTS

from . import confiding, margins, weapons

_BEFORE_VALUE = re.compile(r"\.?[*:_t|e-]*(?://?[*_t|e-]*)?")
_PUBLIC_END = re.compile(r"[/v|t_#]|(?<!^)\*(?=[wabgl])")
_SECRET_END = re.compile("[/t#]")
_SPOILER_END = re.compile("[/t#|]")
_SENTENCE = re.compile(r"[.(e][^.(e/]*|(?<=[wabgl])-[^.(e/]*|,[^,.(e/]*$")
_RUN_OF_WORDS = re.compile(r"[wabgln]+")
_NEXT_LINE = re.compile(r"/[^/]+")
_NEXT_LINE_AFTER_BLANKS = re.compile(r"/+[^/]*")
_LATER_CLAUSE = re.compile(r",[^,./]+")
_BOXES = re.compile("[☐☒☑□■○●]{3}")
_AGE = re.compile("[,(-]nw")
_CLAUSE_ENDING_IN_A_FIGURE = re.compile(r"(?:^|[,.(e-])[wabgl:]+([ndrpx])(?=[,.()/-]|$)")
_MESSAGE_HEADER = re.compile(  # with no spaces
    r"(?i).{0,60}[0-9]:[0-9]{2}(?:[ap]m)?\W*|.{0,40}—[0-9]{1,4}[/.-][0-9]{1,2}[/.-][0-9]{2,4}\W*"
)
_MOST_NAME_WORDS = 6
_MOST_HEADING_WORDS = 3
_LONG_LINE = 7  # words


def value(text: str, part: Part, *, last: bool) -> Marks:
    """``last``: no label comes after it, so it may be followed by goodbyes."""
    start = found.end() if (found := _BEFORE_VALUE.match(shape(part.body))) else 0
    body, public = part.body[start:], part.field not in SECRET_TEXTS
    line = _first_line(body, public=public)
    is_below = "/" in shape(part.body[:start])
    if _is_no_value(line, part, may_be_goodbyes=last and is_below) or (is_below and _is_foreign(line, part.field)):
        return []
    if is_below and labels.opens(split(body, "/")[0], titled=not public and part.sign == "/"):
        return []
    is_free = part.field == "notes" and bool(part.sign)  # they may well speak of a séance
    in_prose = margins.follows_a_sentence(text, part.label) or not part.sign or not (last or "/" in shape(body))
    end = len(line) if is_free else _before_chatter(line, last, in_prose)
    is_a_block = is_below or (not last and margins.opens_paragraph(text, part.label))
    while not public and end >= len(line) and (more := _continuation(body[:end], body[end:], last=last)):
        if not is_a_block and _starts_anew(text, part.label, body[:end], body[end : end + more]):
            break
        end += more
    if not part.sign or (part.label and not margins.starts_line(text, part.label)):  # in a run of commas
        clauses = _LATER_CLAUSE.finditer(shape(body[:end]))
        end = next((each.start() for each in clauses if _is_foreign(body[slice(*each.span())], part.field)), end)
    if part.field in ("keywords", "occupation", "family"):
        end = next((at for at in range(1, end) if _turns_away(part.field, line[at - 1], line[at])), end)
    end = confiding.public_length(line[:end], line[end:]) if public and part.field != "weapon" else end
    has_article = part.field == "occupation" and not part.sign and line[0].key in words.INDEFINITE
    return body[has_article : _shorter(part, body[:end])]


def _turns_away(field: str, sign: Mark, word: Mark) -> bool:
    """A new sentence about the character, or a new cell."""
    return (sign.role == "." and word.key in words.SUBJECTS) or (word.text == "|" and field != "keywords")


def _first_line(body: Marks, *, public: bool) -> Marks:
    in_spoiler = bool(body) and body[0].hidden
    ending = (_PUBLIC_END if public else _SPOILER_END if in_spoiler else _SECRET_END).search(shape(body))
    line = body[: ending.start()] if ending else body
    return [] if public and any(each.hidden for each in line) else line


def name_in(line: Marks) -> int:
    """How many of these marks make a name: none, if they make a sentence."""
    found = _RUN_OF_WORDS.match(shape(line))
    run = line[: found.end()] if found else []
    run = run[: next((at for at in range(1, len(run)) if _follows_a_name(run, at)), None)]
    if run and run[0].capital:  # it ends with its last capital, or with the quote around it
        run = run[: max(at for at, each in enumerate(run) if each.capital or not each.key.isalpha()) + 1]
    describes = bool(run) and run[0].key in words.DETERMINERS and not any(each.capital for each in run[1:])
    is_labelled = bool(run) and run[0].key in words.PLAIN_LABELS
    return 0 if describes or is_labelled or len(keys(run)) > _MOST_NAME_WORDS or is_chatter(run) else len(run)


def _follows_a_name(run: Marks, at: int) -> bool:
    """An age, another name, or a family."""
    return (run[at].role == "n" and run[at].value > 9) or phrase_at(run, at, words.AFTER_A_NAME) is not None


def is_chatter(marks: Marks) -> bool:
    return not words.CHATTER.isdisjoint(keys(marks)) or phrase_at(trimmed(marks), 0, words.GOODBYES) is not None


def _is_no_value(line: Marks, part: Part, *, may_be_goodbyes: bool) -> bool:
    """Chatter, or words that say that there is none, or none yet."""
    if not keys(line) or "".join(keys(line)) in words.NOTHING:
        return True
    if phrase_at(trimmed(line), 0, words.TO_COME) and (keys(line)[0] not in words.ONE_WORD or len(keys(line)) == 1):
        return True
    if len(said := keys(split(line, ".(")[0])) <= _LONG_LINE and not words.TO_THE_ORATOR.isdisjoint(said):
        return True
    if not part.sign and _is_only_spoken_of(line, part):
        return True
    return (may_be_goodbyes or not part.sign) and part.field != "weapon" and is_chatter(split(line, ".(")[0])


def _is_only_spoken_of(line: Marks, part: Part) -> bool:
    """With no colon, as in ``je fais l’imago ce soir`` and ``ancora pas encore``."""
    said = keys(part.label)
    if words.VERBS.isdisjoint(said) and part.field in SECRET_TEXTS and not ARTICLES.isdisjoint(said[:1]):
        return True
    return not (words.PRONOUNS | words.UNDECIDED).isdisjoint(keys(split(line, ".")[0])[:3])


def _before_chatter(line: Marks, last: bool, one_sentence: bool) -> int:
    """A value is ``one_sentence`` after a label with no colon, and in a paragraph that says other things."""
    roles = shape(line)
    for found in _SENTENCE.finditer(roles):
        after = line[found.start() : found.end()]
        if secrecy.is_bare_tag(after):  # it is about the value, and must be read with it
            continue
        is_aside = found[0][0] in "(e" and not words.PRONOUNS.isdisjoint(keys(after))
        asks = found[0][0] in ".(" and any(each.text == "?" for each in line[found.end() : found.end() + 1])
        is_chat = (asks or is_chatter(after)) and (last or found[0][0] != ",")
        if trimmed(after) and (is_chat or is_aside or (one_sentence and found[0][0] == ".")):
            return found.start()
    return len(line)


def _continuation(so_far: Marks, rest: Marks, *, last: bool) -> int:
    """How many more marks the next line adds to a secret text."""
    found = (_NEXT_LINE_AFTER_BLANKS if rest[:1] and rest[0].hidden else _NEXT_LINE).match(shape(rest))
    line = rest[: found.end()] if found else []
    said = trimmed(line)
    if not said or not so_far or "#" in shape(line) or "t" in shape(line[2:]) or _is_foreign(said):
        return 0
    if rest[0].hidden or said[0].key in words.ABOUT_A_SECRET:
        return len(line)
    is_apart = labels.opens(said) or _is_something_else(line, so_far)
    return len(line) if not is_apart and _goes_on(so_far, line, last=last) else 0


def _starts_anew(text: str, label: Marks, so_far: Marks, line: Marks) -> bool:
    """A text beside its label has ended on a full stop, and nothing ties the next line to it."""
    said = trimmed(line, MEANINGFUL + "&")
    is_tied = said[0].hidden or said[0].role == "&" or said[0].key in words.ABOUT_A_SECRET
    is_tied = is_tied or margins.is_under(text, said, label)
    return so_far[-1].text == "." and not is_tied


def _is_foreign(marks: Marks, field: str = "") -> bool:
    """Words that no label stands just before may be the sheet's own, a weapon, or the header of a Discord message."""
    said = "".join(each.text for each in marks)
    is_the_sheets = set(shape(marks)).isdisjoint("wbl") and not set(shape(marks)).isdisjoint("ag")
    is_a_weapon = field not in ("weapon", "ancora") and weapons.is_one(marks)
    return is_the_sheets or is_a_weapon or bool(_BOXES.search(said) or _MESSAGE_HEADER.fullmatch(said))


def _is_something_else(line: Marks, so_far: Marks) -> bool:
    """Chatter, figures, or the player speaking in a text that did not."""
    said = keys(line)
    speaks = not words.PRONOUNS.isdisjoint(said) and words.PRONOUNS.isdisjoint(keys(so_far))
    speaks = speaks or line[-1].text == "?" or trimmed(line)[0].text in QUOTES
    speaks = speaks or phrase_at(trimmed(line), 0, words.TURNS) is not None
    return is_chatter(line) or speaks or not set("drp").isdisjoint(shape(line)) or (has_figure(line) and len(said) < 4)


def _goes_on(so_far: Marks, line: Marks, *, last: bool) -> bool:
    """After a comma or a link, as one more sentence, or as a long line that a label or a full stop follows."""
    sentences = so_far[-1].text == "." and line[-1].text == "."
    is_bulleted = line[1].role in "e-" and not has_figure(line[-1:])
    wrapped = len(keys(so_far)) > _LONG_LINE and line[1].text.islower() and so_far[-1].role != "."
    return (
        so_far[-1].role in ",:&l"
        or (wrapped and (not last or line[-1].text == "."))
        or is_bulleted
        or sentences
        or not (last or len(keys(line)) <= _MOST_HEADING_WORDS)
    )


def _shorter(part: Part, value: Marks) -> int:
    """Where a value ends that cannot be a whole line. 0 if it is no value at all."""
    if part.field in NAMES:
        return name_in(value)
    if part.field in ("notes", "weapon"):
        return len(value)
    if (end := _before_a_score(value, ends_line="/" in shape(part.body))) is not None:
        return end and _shorter(part, value[:end])
    if part.field == "family" and not part.sign:
        return name_in(value) if any(each.capital for each in value[:2]) or len(split(value, ",./")[0]) == 1 else 0
    if part.field == "occupation" and not part.sign:
        return len(split(value, ",")[0])
    age = _AGE.search(shape(value)) if part.field in ("family", "occupation") else None
    return age.start() if age and value[age.end() - 1].key in words.YEARS else len(value)


def _before_a_score(value: Marks, *, ends_line: bool) -> int | None:
    """Words that end on a small figure may be an Aptitude or a Spécialité: ``DJ ; Flair 4``."""
    for found in _CLAUSE_ENDING_IN_A_FIGURE.finditer(shape(value)):
        figure = value[found.start(1)]
        if (
            figure.value <= MAX_APTITUDE
            and not figure.text.replace(" ", "").isalpha()
            and (found.start() or not ends_line)
        ):
            return found.start()
    return None
