"""How a fighter means to strike, set before the throw on a challenge or in a fight: weapon, target, Obscur."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from bot.core import edits
from bot.core.actions import Form, change, query
from bot.core.context import Context, Stale, expect
from bot.core.reading import notation
from bot.core.reading.names import tag
from bot.core.reading.notation import Named
from bot.core.table import attempts, roster
from bot.core.views import Note
from bot.features.combat.fights import current
from bot.features.combat.records.exchanges import ChallengeCard
from bot.features.combat.records.fighters import Fighter, Seats, Stance
from bot.features.combat.records.fights import FightCard
from bot.model.cards import Card
from bot.model.phrases import Phrase, term
from ordo_rules import confrontation
from ordo_rules.aptitudes import Aptitude
from ordo_rules.checks import Check
from ordo_rules.errors import require
from ordo_rules.weapons import FIST, Weapon

from . import blows, fighters, seating

Host = ChallengeCard | FightCard


class Tactic(StrEnum):
    WEAPON = "weapon"
    TARGET = "target"
    PLEDGE = "pledge"


@dataclass(frozen=True, slots=True)
class TacticForm:
    tactic: Tactic
    host: Host
    seat: int


@query("tactic-form", button=True)
def ask(ctx: Context, tactic: Tactic) -> None:
    host = _host(ctx)
    seat = seating.in_fight(ctx, host, ask(tactic)) if isinstance(host, FightCard) else _on_challenge(ctx, host, tactic)
    if seat is None:
        return
    _require_alive(ctx, host.seats[seat])
    if tactic is Tactic.TARGET:
        require(len(foes_of(ctx, host, seat)) > 1, "one-foe-only")
    elif tactic is Tactic.PLEDGE:
        roster.played(ctx, host.seats[seat].who.id).sheet.vitals.require_conscious()
    ctx.out.show_private(TacticForm(tactic, host, seat))


def foes_of(ctx: Context, host: Host, seat: int) -> Seats:
    if isinstance(host, FightCard):
        return {each: host.seats[each] for each in host.foes_of(ctx, seat)}
    return host.team(1 - host.seats[seat].team)


def ways(ctx: Context, fighter: Fighter) -> dict[str, Named]:
    """Each Aptitude that can be rolled in a fight, then the Magister's Spécialités in those, by a short key."""
    aptitudes = (*confrontation.VIOLENT, Aptitude.AGIR)
    magister = ctx.magisters.get(fighter.who.id)
    held = (each for aptitude in aptitudes for each in magister.sheet.specialities_of(aptitude)) if magister else ()
    return {each.value: Named(each) for each in aptitudes} | {
        str(tag(each.name)): Named(each.aptitude, each) for each in held
    }


def weapon_picked(form: Form, usual: Weapon | None) -> Weapon | None:
    """A form opens with the usual one filled in, so the weapon meant is the one that differs."""
    typed = (edits.changed(form).get(field, "").strip() for field in ("unlisted", "weapon", "ranged"))
    given = {notation.weapon(each) for each in typed if each} - {usual}
    require(len(given) < 2, "two-weapons")
    return next(iter(given), usual)


def full_force_picked(form: Form, fighter: Fighter, aptitude: Aptitude) -> bool:
    """A box left alone keeps the fighter's choice, for as long as the Aptitude allows it."""
    kept = fighter.full_force and confrontation.allows_full_force(aptitude)
    return bool(edits.changed(form).get("full-force", kept))


@change("arm", button=True)
def arm(ctx: Context, seat: int, form: Form) -> None:
    """A weapon brings its Aptitude and no Spécialité, unless the form names them.

    On a challenge, all the NPCs change together.
    """
    host, fighter = _fighter(ctx, seat)
    weapon, way = weapon_picked(form, fighter.weapon), ways(ctx, fighter).get(form.get("way", ""))
    aptitude = way.aptitude if way else confrontation.attack_aptitude(weapon)
    if not way and weapon == fighter.weapon and fighter.aptitude:
        aptitude = fighter.aptitude
    full_force = full_force_picked(form, fighter, aptitude)
    require(weapon or aptitude is not Aptitude.VISER, "weapon-needed")
    confrontation.require_suited(aptitude, weapon, full_force=full_force)
    changes: dict[str, Any] = {"weapon": weapon, "aptitude": aptitude, "full_force": full_force}
    if (way or weapon != fighter.weapon) and not fighter.npc:
        speciality = way.speciality.name if way and way.speciality else ""
        changes["check"] = Check(0, bought=fighter.check.bought, speciality=speciality)
    seats = list(host.team(fighter.team)) if fighter.npc and isinstance(host, ChallengeCard) else [seat]
    _change(ctx, host, seats, changes)
    held = blows.weapon_phrase((weapon or FIST).name, full_force)
    _tell(ctx, term("entry-armed", who=[host.seats[each].who for each in seats], weapon=held, aptitude=aptitude))


@change("aim", button=True)
def aim(ctx: Context, seat: int, form: Form) -> None:
    host, fighter = _fighter(ctx, seat)
    expect("target" in edits.changed(form))
    target = next((each for each in foes_of(ctx, host, seat) if str(each) == form.get("target")), None)
    require(target is not None or form.get("target") == "none", "foe-moved-on")
    _change(ctx, host, [seat], {"target": target})
    aimed = term("target-most-wounded") if target is None else host.seats[target].who
    _tell(ctx, term("entry-aimed", who=fighter.who, target=aimed))


@change("stake", button=True)
def stake(ctx: Context, seat: int, form: Form) -> None:
    _fighter(ctx, seat)
    expect("points" in edits.changed(form))
    _pledge(ctx, seat, notation.number(form["points"], term("gauge-obscur")))


@change("pledge", button=True)
def pledge(ctx: Context, points: int) -> None:
    """From the menu that a challenge has where Obscur is spent before the throw only."""
    _pledge(ctx, _on_challenge(ctx, ctx.clicked(ChallengeCard), Tactic.PLEDGE), points)


def _pledge(ctx: Context, seat: int, points: int) -> None:
    """It is paid at the throw. On a challenge, nobody else learns of it until then."""
    host, fighter = _fighter(ctx, seat)
    check = attempts.pledged(ctx, roster.played(ctx, fighter.who.id), fighter.check, points)
    _change(ctx, host, [seat], {"check": check})
    pledged = term("pledged", who=fighter.who, points=points)
    if isinstance(host, FightCard):
        _tell(ctx, pledged)
    else:
        ctx.journal.record(term("entry-preparing", who=fighter.who), secret_of=ctx.user)
        ctx.out.show_private(Note(pledged))


def _tell(ctx: Context, story: Phrase) -> None:
    """The form has closed, and the card that shows the choice may be far up the channel."""
    ctx.journal.record(story)
    ctx.out.show_private(Note(story))


def _host(ctx: Context) -> Host:
    if isinstance(card := ctx.clicked(Card), ChallengeCard):
        expect(not card.thrown)
        return card
    return current.clicked(ctx)


def _fighter(ctx: Context, seat: int) -> tuple[Host, Fighter]:
    host = _host(ctx)
    fighter = host.seats.get(seat)
    if fighter is None or not (fighter.npc or fighter.who.id):
        raise Stale
    fighters.require_control(ctx, fighter)
    _require_alive(ctx, fighter)
    return host, fighter


def _require_alive(ctx: Context, fighter: Fighter) -> None:
    if fighter.who.id:
        roster.present(ctx, fighter.who.id).sheet.vitals.require_alive()


def _on_challenge(ctx: Context, card: ChallengeCard, tactic: Tactic) -> int:
    """The actor's own seat. An Orator with none arms the NPCs, and otherwise acts for whoever is awaited."""
    own = list(fighters.own(ctx, card.seats))
    led = [seat for seat, each in card.seats.items() if each.npc and tactic is Tactic.WEAPON]
    awaited = [seat for seat, each in card.standing(Stance.WAITING).items() if each.who.id]
    seats = own or (led + awaited if ctx.is_orator else [])
    expect(not card.thrown)
    require(seats, "not-in-this-fight")
    return seats[0]


def _change(ctx: Context, host: Host, seats: list[int], changes: dict[str, Any]) -> None:
    changed = host.seats | {seat: replace(host.seats[seat], **changes) for seat in seats}
    expect(changed != host.seats)
    ctx.work.put(replace(host, seats=changed))
