"""How the journal names a fight and its end. What it left behind is worked out by ``story/fight_accounts.py``."""

from bot.game.cast import npcs
from bot.model.fighters import Fighter
from bot.model.fights import FOES, FightCard
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from bot.model.story import FIGHT_END


def story(fight: FightCard) -> list[Phrase]:
    ours = [each.who for each in fight.magisters.values()]
    return [term(FIGHT_END, number=str(fight.id), ours=ours, theirs=foes(fight), tours=fight.tour)]


def foes(fight: FightCard) -> list[Who | Phrase]:
    return _grouped([each for each in fight.npcs.values() if each.team == FOES])


def _grouped(fighters: list[Fighter]) -> list[Who | Phrase]:
    """Russe × 6, Viktor."""
    groups: dict[str, list[Who]] = {}
    for each in fighters:
        groups.setdefault(each.who.name if each.cast else npcs.stem(each.who.name), []).append(each.who)
    return [
        term("npc-group", who=name, count=len(named)) if len(named) > 1 else named[0] for name, named in groups.items()
    ]
