"""Plain rolls, in the open or in secret: a character's, a raw pool's, an NPC's."""

from dataclasses import replace

from bot.game import notation, roster, telling, visibility
from bot.game.actions import change
from bot.game.combat.fighters import npc_names
from bot.game.table import Table, expect
from bot.game.texts import clean_note
from bot.game.views import CardView
from bot.game.vitals import agony
from bot.model.cards import Attempt, RollCard
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from ordo_rules import checks, npcs
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import require
from ordo_rules.npcs import NpcLevel
from ordo_rules.vitals import State

from . import attempts


@change("roll")
def roll(
    table: Table,
    typed: str,
    difficulty: int | None = None,
    speciality: str | None = None,
    obscur: int = 0,
    note: str | None = None,
    secret: bool = False,
    character: str | None = None,
) -> None:
    typed, difficulty = notation.split_difficulty(typed, difficulty)
    note = clean_note(note)
    if pool := notation.pool(typed):
        require(not (speciality or obscur or character), "pool-takes-no-sheet")
        check = checks.roll(checks.for_pool(pool, difficulty), table.dice)
        attempt = Attempt(who=Who(0, table.actor.member.name), check=check)
        post(table, [attempt], telling.pool(pool.dice, pool.rerolls), note=note, secret=secret)
        return
    magister = roster.acting(table, character)
    named = notation.named(typed, magister.sheet, speciality)
    if named.aptitude is Aptitude.ENDURER and magister.sheet.vitals.state is State.AGONY:
        table.record(term("entry-agony", who=magister.who))
        agony.open_card(table, magister.id)
        return
    attempt = attempts.throw(table, magister, named, difficulty, obscur)
    post(table, [attempt], telling.plain(named.aptitude), note=note, secret=secret)


@change("npc")
def roll_npcs(
    table: Table,
    level: NpcLevel,
    difficulty: int | None = None,
    name: str | None = None,
    aptitude: str | None = None,
    count: int = 1,
    weapon: str | None = None,
    secret: bool = False,
) -> None:
    table.require_orator()
    require(not weapon, "weapon-needs-against")
    subject = telling.plain(level)
    if aptitude:
        aptitude, difficulty = notation.split_difficulty(aptitude, difficulty)
        subject = term("npc-subject", level=level, aptitude=notation.named(aptitude).aptitude)
    check = npcs.check(level, difficulty)
    rolled = [Attempt(who=who, check=checks.roll(check, table.dice)) for who in npc_names(table, name, count)]
    post(table, rolled, subject, secret=secret)


def post(table: Table, rolled: list[Attempt], subject: Phrase, *, note: str = "", secret: bool = False) -> None:
    """A player's secret roll leaves a public stub. An Orator's leaves nothing."""
    secret = secret and bool(table.server.id)
    seats = dict(enumerate(rolled))
    card = RollCard(id=table.number, author=table.user, seats=seats, subject=subject, note=note, secret=secret)
    table.record(*_story(card), secret_of=table.user if secret else None)
    table.open(card, private=secret)
    if secret and not table.is_orator:
        table.show(CardView(card.id))


@change("reveal", button=True)
def reveal(table: Table) -> None:
    card = table.clicked(RollCard, closed_too=True)
    require(visibility.sees_seat(table, card, 0), "secret-roll")
    expect(card.secret)
    table.put(replace(attempts.disclose(table, card, card.seats.values()), secret=False))
    table.record(*_story(card), term("revealed"))
    if table.click and not table.click.home:
        table.show(CardView(card.id))


def _story(card: RollCard) -> list[Phrase]:
    story = [phrase for attempt in card.seats.values() for phrase in telling.roll_story(attempt, card.subject)]
    return [*story, term("note", text=card.note)] if card.note else story
