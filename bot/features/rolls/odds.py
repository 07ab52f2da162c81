"""The exact odds of a roll, with what each point of Obscur would add."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.core.actions import query
from bot.core.context import Context
from bot.core.reading import notation
from bot.core.table import attempts, roster, stories
from bot.features.cast import npcs as cast
from bot.features.cast import targets
from bot.model.cast import Npc
from bot.model.phrases import Phrase, term
from ordo_rules import checks, npcs, odds
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import MAX_APTITUDE
from ordo_rules.checks import HARDEST, Check, Verdict
from ordo_rules.errors import require
from ordo_rules.names import fold
from ordo_rules.odds import Opposed
from ordo_rules.vitals import STARTING_OBSCUR

_POINTS_ON_A_LINE = 2  # of Obscur, on a phone
_AGAINST = re.compile(r"(?i)(.+?)\s(?:contre|against|vs\.?|versus)\s+(?:(?:une?|an?)\s+)?(.+)")


@dataclass(frozen=True, slots=True)
class CheckOdds:
    subject: Phrase
    check: Check
    chances: dict[int, list[Fraction]]  # by difficulty, then by points of Obscur
    verdicts: dict[Verdict, Fraction]  # when one difficulty was asked for


@dataclass(frozen=True, slots=True)
class OpposedOdds:
    subject: Phrase
    check: Check
    opponent: Phrase
    chances: list[Opposed]  # by points of Obscur


@dataclass(frozen=True, slots=True)
class OddsByOpponent:
    """Against another player's Magister, or an NPC. One exact figure would give their dice away."""

    subject: Phrase
    check: Check
    opponent: Phrase
    chances: dict[int, list[Fraction]]  # of winning: by the opponent's dice, then by points of Obscur


@query("odds")
def compute(
    ctx: Context,
    typed: str,
    difficulty: int | None = None,
    against: str | None = None,
    speciality: str | None = None,
    character: str | None = None,
) -> None:
    sheet = roster.sheet_in_hand(ctx, character)
    asked = notation.read_roll(typed, sheet, difficulty=difficulty, speciality=speciality)
    typed, difficulty, speciality = asked.subject, asked.difficulty, asked.speciality
    own = {fold(each.name) for each in sheet.specialities} if sheet else set()
    if not against and fold(typed) not in own and (found := _AGAINST.fullmatch(typed)):
        typed, against = found.groups()
    aptitude, points = None, STARTING_OBSCUR
    if pool := notation.pool(typed):
        check, subject = checks.for_pool(pool, difficulty), stories.pool(pool.dice, pool.rerolls)
    else:
        magister = roster.acting(ctx, character)
        attempt = attempts.prepare(
            ctx, magister, notation.named(typed, magister.sheet, speciality, ctx=ctx), difficulty
        )
        check, aptitude, points = attempt.check, attempt.aptitude, min(points, magister.sheet.vitals.obscur)
        subject = term("odds-subject", who=magister.who, aptitude=aptitude, dice=check.dice)
    if against:
        check = replace(check, difficulty=difficulty or 1)
        theirs, opponent, known = _opponent(ctx, against, aptitude, difficulty or 1)
        if known:
            ctx.out.show_private(OpposedOdds(subject, check, opponent, _opposed(check, theirs, points)))
        else:
            ctx.out.show_private(OddsByOpponent(subject, check, opponent, _by_opponent(check, theirs, points)))
    else:
        shown = range(1, HARDEST + 1) if difficulty is None else [difficulty]
        by_difficulty = {each: _by_obscur(replace(check, difficulty=each), points) for each in shown}
        ctx.out.show_private(
            CheckOdds(subject, check, by_difficulty, {} if difficulty is None else odds.verdicts(check))
        )


def _by_obscur(check: Check, points: int) -> list[Fraction]:
    useful = 0 if check.foregone else min(points, check.needed or 0)
    return [odds.success(checks.buy(check, bought)) for bought in range(useful + 1)]


def _opposed(check: Check, theirs: Check, points: int) -> list[Opposed]:
    return [odds.opposed(checks.buy(check, bought), theirs) for bought in range(points + 1)]


def _by_opponent(check: Check, theirs: Check, points: int) -> dict[int, list[Fraction]]:
    return {
        dice: [each.win for each in _opposed(check, replace(theirs, dice=dice), min(points, _POINTS_ON_A_LINE))]
        for dice in range(1, MAX_APTITUDE + 1)
    }


def _opponent(ctx: Context, typed: str, aptitude: Aptitude | None, difficulty: int) -> tuple[Check, Phrase, bool]:
    """A pool, a level, an NPC, or a character who rolls the same Aptitude; and whether its dice may be known."""
    if pool := notation.pool(typed):
        return checks.for_pool(pool, difficulty), stories.pool(pool.dice, pool.rerolls), True
    if level := notation.named_level(typed):
        return npcs.check(level, difficulty), stories.plain(level), True
    require(ctx.work.server.id, "odds-against")
    magister = targets.one(ctx, typed)
    if isinstance(magister, Npc):
        return _npc_opponent(ctx, magister, difficulty)
    require(aptitude, "odds-against")
    vitals = magister.sheet.vitals
    require(vitals.conscious, "odds-opponent-down", who=magister.who, state=vitals.state)
    check = checks.for_character(magister.sheet, aptitude or Aptitude.AGIR, difficulty, ctx.loge.rules)
    known = ctx.plays(magister)
    named = term("odds-subject", who=magister.who, aptitude=aptitude, dice=check.dice) if known else magister.who
    return check, term("facts", facts=[named, *stories.modifiers(check)]), known


def _npc_opponent(ctx: Context, npc: Npc, difficulty: int) -> tuple[Check, Phrase, bool]:
    """A player knows the level of one who fights here, since the fight's card shows it."""
    if ctx.reads_secrets or npc.name in cast.fighting(ctx):
        return npcs.check(npc.sure_level, difficulty), term("about", who=npc.who, facts=[npc.level]), True
    return Check(0, difficulty), stories.plain(npc.who), False
