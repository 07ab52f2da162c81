"""What an undo says: the action by what it did, then what has changed at the table. It quotes nothing that it hides."""

from collections import defaultdict
from typing import Any

from bot.core.context import Context
from bot.core.secrets import visibility
from bot.model.journal import Entry
from bot.model.magister import Magister
from bot.model.phrases import Phrase, characters_named, term
from bot.model.storing.blanking import without_words
from bot.model.story import NOTE, as_number

UNDONE, REFUSED, REDONE = "entry-undone", "entry-refused", "entry-redone"

# These entries tell a roll again, then say what they did to it.
AMENDMENTS = ("revealed", "amended-speciality", "amended-obscur", "amended-difficulty")
_EXCHANGES = ("entry-engagement", "entry-confrontation")
_MOST_NEWS = 10


def subject(entry: Entry) -> int | None:
    """The number of the action that an undo, a refusal or a redo was about."""
    first = entry.story[0] if entry.story else {}
    return as_number(first.get("number")) if first.get("term") in (UNDONE, REFUSED, REDONE) else None


def follow_ups(entry: Entry) -> list[int]:
    """The numbers of the later entries that an undo or a redo took along."""
    listed = (each.get("numbers") for each in entry.story if each.get("term") == "undo-follow-ups")
    return [number for each in listed if isinstance(each, list) for number in map(as_number, each) if number]


def headline(entry: Entry) -> Phrase:
    if entry.action == "exchange" and entry.story[0].get("term") == "entry-confrontation":  # as its challenge was
        return term("action-exchange", between=entry.story[0])
    if entry.story[0].get("term") == NOTE and entry.action not in ("note", "note-keep"):
        return term("action-note-revealed", number=entry.story[0].get("number", ""))
    amended = amendment(entry)
    return discreet([term(f"action-{amended}", roll=entry.story[0]) if amended else entry.story[0]])[0]


def amendment(entry: Entry) -> str | None:
    return next((each["term"] for each in entry.story if each.get("term") in AMENDMENTS), None)


def discreet(story: list[Phrase]) -> list[Phrase]:
    """With nobody's words, and no result of a roll that it told again. Undos stored before 0.3.0 hold those results."""
    return [_without_result(each) for each in without_words(story)]


def _without_result(phrase: Any) -> Any:
    """A secret roll's subject is secret too, and so is the name of an NPC who made it."""
    if not isinstance(phrase, dict):
        return phrase
    if isinstance(roll := phrase.get("roll"), dict):
        is_named = phrase.get("term") != "action-revealed" and any(characters_named(roll.get("who")))
        return phrase | {"roll": term("roll-of", who=roll["who"]) if is_named else term("a-roll")}
    return phrase | {"action": _without_result(phrase["action"])} if "action" in phrase else phrase


def told(ctx: Context, entry: Entry) -> Phrase:
    """Its headline, if the actor may read it."""
    return headline(entry) if visibility.reads_story(ctx, entry) else term("secret-action")


def story(ctx: Context, action: Entry, how: str, followed: list[int]) -> list[Phrase]:
    """Once the records are put back."""
    found = [term(how, number=str(action.number), action=headline(action))]
    reopened = _reopened(ctx, action) if how == UNDONE else []
    set_off = [each for each in _consequences(action) if not (reopened and each["term"] in _EXCHANGES)]
    found += [term("undo-with", action=each) for each in set_off[:_MOST_NEWS]]
    found += [term("undo-follow-ups", numbers=list(map(str, sorted(followed))))] if followed else []
    found += [term("undo-reopened", number=str(number)) for number in reopened]
    if how == REDONE:
        return discreet(found) + _news(ctx)
    if amendment(action):
        found.append(term("roll-stands"))
    return [*discreet(found), *_news(ctx), term("redo-hint", number=str(ctx.work.number))]


def _reopened(ctx: Context, action: Entry) -> list[int]:
    """The earlier cards that wait again."""
    undone = defaultdict(list)
    for each in action.changes:
        if each.kind == "card" and each.path and each.id in ctx.cards:
            undone[each.id].append(each.path[0])
    return sorted({ctx.cards[key].number for key in undone if ctx.cards[key].is_reopened(undone[key])})[:_MOST_NEWS]


def _consequences(entry: Entry) -> list[Phrase]:
    """What the same tap set off: the exchange that a last Valider revealed, its blow, the next tour."""
    others = (each for each in entry.story[1:] if each.get("term") != "entry-roll")
    return [each for each in others if str(each.get("term")).startswith(("entry-", "story-"))]


def _news(ctx: Context) -> list[Phrase]:
    """Who leaves, comes back or gets up. Gauges and falls are added to any reply."""
    found = []
    for key, before in ctx.work.originals.items():
        if key[0] != "character":  # such as a sheet in reserve
            continue
        after = ctx.work.get(*key)
        if isinstance(before, Magister) and isinstance(after, Magister):
            was, now = before.sheet.vitals.state, after.sheet.vitals.state
            found += [term("undo-state", who=after.who, before=was, after=now)] if was is not now else []
        elif isinstance(before, Magister):
            found.append(term("undo-left", who=before.who))
        elif isinstance(after, Magister):
            found.append(term("undo-back", who=after.who))
    return found[:_MOST_NEWS]
