"""How the journal names a fight and its end. What it left behind is worked out by ``story/fight_accounts.py``."""

from bot.game.cast import npcs
from bot.model.fighters import Fighter
from bot.model.fights import FOES, MAGISTERS, FightCard
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from bot.model.story import FIGHT_END
from ordo_rules.tours import Presence

_LISTED = 8  # names that a phrase shows whole


def story(fight: FightCard) -> list[Phrase]:
    ours = [each.who for each in fight.magisters.values()]
    return [term(FIGHT_END, number=str(fight.id), ours=ours, theirs=foes(fight), tours=fight.tour)]


def foes(fight: FightCard) -> list[Who | Phrase]:
    return _grouped([each for each in fight.npcs.values() if each.team == FOES])


def outcome(fight: FightCard) -> Phrase:
    final = fight.final or {}
    standing = {
        each.team
        for seat, each in fight.seats.items()
        if fight.turns[seat].present and (not each.is_felled if each.npc else seat in final and final[seat].conscious)
    }
    if len(standing) == 1:
        return term("fight-result-won" if MAGISTERS in standing else "fight-result-lost")
    return term("fight-result-over")


def toll(fight: FightCard) -> list[Phrase]:
    """Each Magister who was hurt, then the NPCs who were, who is out, and who fled."""
    told = []
    for seat, vitals in (fight.final or {}).items():
        change = term("sang-since", before=fight.arrived[seat], after=vitals.sang)
        facts = [
            *([change] if 0 < vitals.sang != fight.arrived[seat] else []),
            *([] if vitals.conscious else [vitals.state]),
        ]
        told += [term("about", who=fight.seats[seat].who, facts=facts)] if facts else []
    presence = {seat: fight.turns[seat].presence for seat in fight.seats}
    hurt = (each for each in fight.npcs.values() if each.wounds and not each.is_felled)
    lists: dict[str, list[Who | Phrase]] = {
        "fight-hurt": [term("npc-hurt", who=each.who, wounds=each.wounds) for each in hurt],
        "fight-out": [
            each.who for seat, each in fight.seats.items() if each.is_felled or presence[seat] is Presence.OUT
        ],
        "fight-fled": [each.who for seat, each in fight.seats.items() if presence[seat] is Presence.FLED],
    }
    for key, names in lists.items():
        told += [term(key, who=names[start : start + _LISTED]) for start in range(0, len(names), _LISTED)]
    return told or [term("fight-unhurt")]


def _grouped(fighters: list[Fighter]) -> list[Who | Phrase]:
    """Russe × 6, Viktor."""
    groups: dict[str, list[Who]] = {}
    for each in fighters:
        groups.setdefault(each.who.name if each.cast else npcs.stem(each.who.name), []).append(each.who)
    return [
        term("npc-group", who=name, count=len(named)) if len(named) > 1 else named[0] for name, named in groups.items()
    ]
