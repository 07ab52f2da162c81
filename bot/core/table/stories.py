"""The phrases that cards and the journal share: a roll's result, its working, and what happened to the gauges."""

from bot.model.cards import Attempt
from bot.model.cast import Npc
from bot.model.journal import Entry, is_gauge
from bot.model.people import Text, Who
from bot.model.phrases import Phrase, everyone_named, shown_dice, term
from bot.model.story import SURVIVED
from ordo_rules.checks import EASY, IMPOSSIBLE, Check
from ordo_rules.damage import Damage
from ordo_rules.vitals import State, Vitals

# Of use only at the time: the journal leaves these out, so none can be a story's headline.
ADVICE = (
    "next-steps",
    "loan-hint",
    "agony-on-import",
    "seance-refreshed",
    "imported-hint",
    "recovery-hint",
    "redo-hint",
)


def plain(text: object) -> Phrase:
    return term("plain", text=text)


def pool(dice: int, rerolls: int) -> Phrase:
    return term("pool", dice=dice, rerolls=rerolls)


def at_difficulty(subject: object, difficulty: int | None) -> Phrase:
    """The book's notation: Percevoir/2."""
    return plain(subject) if difficulty is None else term("at-difficulty", subject=subject, difficulty=difficulty)


def result(check: Check) -> Phrase:
    if check.verdict is None:
        return term("result-open", successes=check.successes)
    if check.certain or check.needed == EASY:
        return plain(check.verdict)
    return term("result", verdict=check.verdict, successes=check.margin + (check.needed or 0), needed=check.needed)


def dice_line(check: Check) -> Phrase:
    """Every success can be recounted from it."""
    if check.certain:
        return term("dice-certain")
    if check.foregone:
        if not check.impossible:
            return term("dice-easy")
        return term("dice-impossible" if check.difficulty == IMPOSSIBLE else "dice-pushed")
    dice = shown_dice(check.thrown) if check.thrown else term("dice-none")
    return term("dice-bought", dice=dice, bought=check.bought) if check.bought else dice


def modifiers(check: Check, character: int = 0) -> list[Phrase]:
    found = (
        [term("speciality", name=Text(check.speciality, of=character), level=check.rerolls)] if check.speciality else []
    )
    if check.penalty and check.difficulty not in (EASY, IMPOSSIBLE):
        held = check.difficulty is not None and check.difficulty + check.penalty != check.needed
        found.append(term("wound-penalty-held" if held else "wound-penalty", penalty=check.penalty))
    return found


def working(check: Check, character: int = 0) -> list[Phrase]:
    """The dice, then what bore on them."""
    return [dice_line(check), *modifiers(check, character)]


def roll_story(attempt: Attempt, subject: object) -> list[Phrase]:
    check = attempt.check
    rolled = at_difficulty(subject, check.difficulty)
    headline = term("entry-roll", who=attempt.who, subject=rolled, result=result(check))
    return [headline, *working(check, attempt.who.id)]


def damage_story(damage: Damage) -> list[Phrase]:
    return [term("wounds", wounds=damage.wounds), pool(damage.dice, damage.rerolls), shown_dice(damage.thrown)]


def npc_state(npc: Npc) -> list[Phrase]:
    """Nothing for one who is unhurt, and never the Sang that would tell his level."""
    return [term("wounds", wounds=npc.wounds), *[term("state-out")] * npc.is_out] if npc.wounds else []


def gauges(vitals: Vitals) -> Phrase:
    return term("gauges", obscur=vitals.obscur, most=vitals.obscur_max, sang=vitals.sang)


def condition(vitals: Vitals) -> list[Phrase]:
    """The gauges, then whatever is out of the ordinary."""
    found = [gauges(vitals)]
    if vitals.sacrificed:
        found.append(term("sacrificed", points=vitals.sacrificed))
    if not vitals.conscious:
        found.append(plain(vitals.state))
    return found


def survival(who: Who, before: Vitals, after: Vitals) -> list[Phrase]:
    """One phrase if an agony has ended in life, or none."""
    survives = before.state is State.AGONY and after.state not in (State.AGONY, State.DEAD)
    return [term(SURVIVED, who=who)] if survives else []


def wound_penalty(vitals: Vitals) -> list[Phrase]:
    """One phrase, or none while wounds make no roll harder."""
    return [term("wound-penalty", penalty=vitals.penalty)] if vitals.penalty else []


def is_about(entry: Entry, character: int) -> bool:
    """Its story names this character and no other, not even an NPC, so that a gauge needs no name."""
    return set(everyone_named(entry.story)) == {character}


def gauge_changes(entry: Entry) -> dict[int, list[Phrase]]:
    """By character id: Obscur 6 → 5."""
    found: dict[int, list[Phrase]] = {}
    for change in filter(is_gauge, entry.changes):
        moved = term("gauge-change", gauge=term(f"gauge-{change.path[-1]}"), before=change.before, after=change.after)
        found.setdefault(change.id, []).append(moved)
    return found
