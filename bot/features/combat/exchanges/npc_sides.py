"""The Orator's side of a confrontation: NPCs who attack, and who answers a challenge."""

from dataclasses import dataclass, replace

from bot.core import edits
from bot.core.actions import Form, change, query
from bot.core.context import Context, expect
from bot.core.reading import notation
from bot.core.reading.texts import clean_line, unhidden
from bot.core.table import roster, stories
from bot.core.views import Option, Pick
from bot.features.cast import npcs, summoning
from bot.features.combat.records.exchanges import ChallengeCard
from bot.features.combat.records.fighters import ATTACK, DEFENCE, Fighter, Stance
from bot.features.presence import scenes
from bot.model.cast import Npc
from bot.model.magister import Magister
from bot.model.phrases import term
from ordo_rules import confrontation
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import require
from ordo_rules.names import fold
from ordo_rules.npcs import NpcLevel
from ordo_rules.tours import MAX_MAGISTERS, Surprise
from ordo_rules.weapons import Weapon

from . import confrontations, fighters


@dataclass(frozen=True, slots=True)
class NpcForm:
    card: ChallengeCard


@dataclass(frozen=True, slots=True)
class _Asked:
    """What the NPCs' form says."""

    name: str
    count: int
    level: NpcLevel | None
    weapon: Weapon | None
    aptitude: Aptitude | None


@change("npc-attack")
def attack(
    ctx: Context,
    level: str,
    against: roster.Several,
    difficulty: int | None = None,
    name: str | None = None,
    aptitude: str | None = None,
    count: int = 1,
    weapon: str | None = None,
    secret: bool = False,
    surprise: Surprise | None = None,
    cover: int | None = None,
) -> None:
    """``cover`` protects the NPCs. A ``difficulty`` of 1 can only mean that numbers do not weigh."""
    ctx.require_orator()
    require(not secret, "confrontation-not-secret")
    npcs.require_count(count)
    level, difficulty = npcs.split_difficulty(ctx, level, difficulty)
    rolled, wielded = None, notation.weapon(weapon, ctx=ctx) if weapon else None
    if aptitude:
        aptitude, difficulty = notation.split_difficulty(aptitude, difficulty)
        confrontation.require_suited(rolled := notation.named(aptitude, ctx=ctx).aptitude, wielded)
    conditions, magisters = confrontation.surroundings(difficulty), roster.several(ctx, against)
    require(min(count, len(magisters)) == 1, "several-npcs-against-several")
    require(len(magisters) <= MAX_MAGISTERS, "too-many-targets", most=MAX_MAGISTERS)
    summoned = summoning.summon(ctx, npcs.level_or_npc(ctx, level), name, wielded, count)
    stance = Stance.PASSIVE if surprise is Surprise.FOES else Stance.FIGHTS
    side = [fighters.of_npc(npc, ATTACK, rolled) for npc in summoned]
    fight, seat = npcs.origin(ctx, summoned)
    seats = [replace(each, cover=cover or 1, stance=stance, fight=fight, seat=seat) for each in side]
    for magister in magisters:
        with roster.one_of(magisters, magister.who):
            target = fighters.challenged(magister, DEFENCE)
        seats.append(replace(target, stance=Stance.PASSIVE) if surprise is Surprise.MAGISTERS else target)
    seats = [replace(each, conditions=conditions, numbers=difficulty != 1) for each in seats]
    confrontations.begin(ctx, seats, npc_team=ATTACK, orator=ctx.user)
    scenes.warn_of_shut_out(ctx, magisters)


def unthrown(ctx: Context) -> ChallengeCard:
    card = ctx.clicked(ChallengeCard)
    expect(not card.thrown)
    return card


def lead_aptitude(card: ChallengeCard, team: int) -> Aptitude:
    """What a side rolls unless it picks otherwise: the same as its first member, or as the attacker."""
    return card.lead(team).aptitude or card.lead(ATTACK).aptitude or Aptitude.SE_BATTRE


def group_name(side: list[Fighter]) -> str:
    return side[0].who.name if side[0].cast else npcs.stem(side[0].who.name)


def ask_who_answers(ctx: Context, card: ChallengeCard) -> None:
    """In private, so that no sheet of the Orator's is named until they pick it."""
    own = [Option(stories.plain(each.who), answer_as_magister.verb, (each.id,)) for each in _spare_sheets(ctx, card)]
    options = [Option(term("button-npcs"), ask_npcs.verb), *own]
    ctx.out.show_private(Pick(card.id, term("pick-answerer"), options) if own else NpcForm(card))


@change("answer-as", button=True)
def answer_as_magister(ctx: Context, character: int) -> None:
    """The Orator answers with a sheet of theirs, and the exchange is then one between Magisters."""
    ctx.require_orator()
    card = unthrown(ctx)
    empty = [seat for seat, each in card.seats.items() if not (each.npc or each.who.id)]
    expect(empty and any(each.id == character for each in _spare_sheets(ctx, card)))
    magister, seat = ctx.magisters[character], card.seats[empty[0]]
    aptitude = lead_aptitude(card, seat.team)
    fighter = replace(fighters.ready(ctx, magister, seat.team, notation.Named(aptitude)), conditions=seat.conditions)
    ctx.journal.record(
        term("entry-aptitude" if card.is_contest else "entry-riposte", who=magister.who, aptitude=aptitude)
    )
    confrontations.advance(ctx, replace(card, seats=card.seats | {empty[0]: fighter}, npc_team=None))


@query("npc-form", button=True)
def ask_npcs(ctx: Context) -> None:
    ctx.require_orator()
    ctx.out.show_private(NpcForm(unthrown(ctx)))


def side_fields(card: ChallengeCard) -> Form:
    """The NPCs who are there, as their form shows them."""
    there = [each for each in card.team(card.npc_team or ATTACK).values() if each.npc]
    if not there:
        return {"name": "", "level": "", "count": "1", "weapon": ""}
    weapon = notation.weapon_text(there[0].weapon) if there[0].weapon else ""
    return {"name": group_name(there), "level": str(there[0].npc), "count": str(len(there)), "weapon": weapon}


@change("npcs", button=True)
def answer_as_npcs(ctx: Context, form: Form) -> None:
    """Under the same name they are the same NPCs, with their wounds. If they are fewer, the most wounded leave."""
    ctx.require_orator()
    card = unthrown(ctx)
    expect(card.npc_team is not None)
    team, changed = card.npc_team or ATTACK, edits.changed(form)
    asked = _read_side(ctx, side_fields(card) | changed)
    there = [each for each in card.team(team).values() if each.npc]
    same = _are_the_same(there, asked)
    summoned = _resized(there, asked) if same else _summoned(ctx, asked, changed)
    if asked.aptitude:
        confrontation.require_suited(asked.aptitude, asked.weapon)
    aptitude = asked.aptitude or confrontation.riposte_aptitude(lead_aptitude(card, team), summoned[0].weapon)
    origin = (there[0].fight, there[0].seat) if same and asked.count == 1 else npcs.origin(ctx, summoned)
    side = [_in_place_of(card.lead(team), fighters.of_npc(npc, team, aptitude), *origin) for npc in summoned]
    others = [replace(each, target=None) for each in card.team(1 - team).values()]
    confrontation.require_sides(len(side), len(others))
    expect(side != there)
    ctx.journal.record(term("entry-npcs", who=[each.who for each in side], level=summoned[0].level, aptitude=aptitude))
    confrontations.advance(
        ctx, replace(card, seats=dict(enumerate(side + others if team == ATTACK else others + side)))
    )


def _read_side(ctx: Context, form: Form) -> _Asked:
    count = notation.number(form.get("count") or "1", term("field-count"))
    npcs.require_count(count)
    level = notation.level(form["level"], ctx=ctx) if form.get("level") else None
    weapon = notation.usual_weapon(form.get("weapon", ""), ctx=ctx)
    aptitude = notation.named(form["aptitude"], ctx=ctx).aptitude if form.get("aptitude") else None
    return _Asked(form.get("name", ""), count, level, weapon, aptitude)


def _are_the_same(there: list[Fighter], asked: _Asked) -> bool:
    """Several under a name of the cast are a new group."""
    return bool(there) and fold(asked.name) == fold(group_name(there)) and (asked.count == 1 or not there[0].cast)


def _summoned(ctx: Context, asked: _Asked, changed: Form) -> list[Npc]:
    """An NPC who is known takes nothing that the form only held of the others."""
    if known := _recalled(ctx, asked.name, asked.count, levelled=bool(changed.get("level"))):
        model = asked.level if asked.level and "level" in changed else known
        return summoning.summon(ctx, model, known.name, asked.weapon if "weapon" in changed else None, asked.count)
    return summoning.summon(ctx, asked.level or NpcLevel.MOYEN, asked.name, asked.weapon, asked.count)


def _in_place_of(lead: Fighter, fighter: Fighter, fight: int, seat: int) -> Fighter:
    """What was set for the side holds for whoever now fills it."""
    placed = replace(fighter, conditions=lead.conditions, numbers=lead.numbers, cover=lead.cover)
    return replace(placed, full_force=lead.full_force, fight=fight, seat=seat)


def _recalled(ctx: Context, typed: str, count: int, *, levelled: bool) -> Npc | None:
    """A group that comes with its level needs no model."""
    name = unhidden(clean_line(typed))
    return summoning.recognise(ctx, name, recalled=not levelled) if name and (count == 1 or not levelled) else None


def _resized(there: list[Fighter], asked: _Asked) -> list[Npc]:
    """Newcomers are numbered after those who are there, who keep their names."""
    staying = sorted(there, key=lambda each: each.wounds)[: asked.count]
    found = [each.as_npc for each in there if each in staying]
    names = npcs.numbered(group_name(there), asked.count - len(found), [each.who.name for each in there])
    found += [replace(there[0].as_npc, name=name, wounds=0) for name in names]
    return [replace(each, level=asked.level or each.level, weapon=asked.weapon) for each in found]


def _spare_sheets(ctx: Context, card: ChallengeCard) -> list[Magister]:
    seated = {each.who.id for each in card.seats.values()}
    return [each for each in roster.held_by(ctx, ctx.user) if each.sheet.vitals.conscious and each.id not in seated]
