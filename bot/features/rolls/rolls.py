"""Plain rolls, in the open or in secret: a character's, a raw pool's, an NPC's."""

from dataclasses import replace

from bot.core.actions import change
from bot.core.context import Context, expect
from bot.core.output import Revealed
from bot.core.reading import notation
from bot.core.reading.texts import clean_note
from bot.core.secrets import visibility
from bot.core.table import attempts, roster, stories
from bot.core.views import CardView
from bot.features.cast import npcs as cast
from bot.features.cast import summoning
from bot.features.vitals import agony
from bot.model.cards import Attempt
from bot.model.phrases import Phrase, term
from ordo_rules import checks, npcs
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import require
from ordo_rules.vitals import State

from .records import RollCard


@change("roll")
def roll(
    ctx: Context,
    typed: str,
    difficulty: int | None = None,
    speciality: str | None = None,
    obscur: int = 0,
    note: str | None = None,
    secret: bool = False,
    character: str | None = None,
) -> None:
    sheet = roster.sheet_in_hand(ctx, character)
    asked = notation.read_roll(typed, sheet, difficulty=difficulty, speciality=speciality, note=note)
    note = clean_note(asked.note)
    if pool := notation.pool(asked.subject):
        require(not (asked.speciality or obscur or character), "pool-takes-no-sheet")
        check = checks.roll(checks.for_pool(pool, asked.difficulty), ctx.dice)
        attempt = Attempt(who=ctx.sheetless, check=check)
        post(ctx, [attempt], stories.pool(pool.dice, pool.rerolls), note=note, secret=secret)
        return
    magister = roster.acting(ctx, character)
    named = notation.named(asked.subject, magister.sheet, asked.speciality, ctx=ctx)
    if named.aptitude is Aptitude.ENDURER and magister.sheet.vitals.state is State.AGONY:
        ctx.journal.record(term("entry-agony", who=magister.who))
        agony.post_card(ctx, magister.id)
        return
    attempt = attempts.throw(ctx, magister, named, asked.difficulty, obscur)
    post(ctx, [attempt], stories.plain(named.aptitude), note=note, secret=secret)


@change("npc")
def roll_npcs(
    ctx: Context,
    typed: str,
    difficulty: int | None = None,
    name: str | None = None,
    aptitude: str | None = None,
    count: int = 1,
    weapon: str | None = None,
    secret: bool = False,
    opposed: bool = False,
) -> None:
    """``typed`` is a level, or a name from the cast. ``opposed`` tells of an option that only a confrontation takes."""
    ctx.require_orator()
    require(not weapon, "weapon-needs-against")
    require(not opposed, "surprise-needs-against")
    cast.require_count(count)
    typed, difficulty = cast.split_difficulty(ctx, typed, difficulty)
    summoned = summoning.call_on(ctx, cast.level_or_npc(ctx, typed), name, count, seen=not secret)
    level = summoned[0].sure_level
    subject = stories.plain(level)
    if aptitude:
        aptitude, difficulty = notation.split_difficulty(aptitude, difficulty)
        subject = term("npc-subject", level=level, aptitude=notation.named(aptitude, ctx=ctx).aptitude)
    check = npcs.check(level, difficulty)
    rolled = [Attempt(who=each.who, check=checks.roll(check, ctx.dice)) for each in summoned]
    state = stories.npc_state(summoned[0])
    post(ctx, rolled, term("facts", facts=[*state, subject]) if state else subject, secret=secret)


def post(ctx: Context, rolled: list[Attempt], subject: Phrase, *, note: str = "", secret: bool = False) -> None:
    """A player's secret roll leaves a public stub. An Orator's leaves nothing."""
    secret = secret and bool(ctx.work.server.id)
    seats = dict(enumerate(rolled))
    card = RollCard(
        id=ctx.work.number, author=ctx.user, seats=seats, subject=subject, note=ctx.written(note), secret=secret
    )
    ctx.journal.record(*_story(card), secret_of=ctx.user if secret else None)
    ctx.open(card, private=secret)
    if secret and not ctx.is_orator:
        ctx.out.show(CardView(card.id))


@change("reveal", button=True)
def reveal(ctx: Context) -> None:
    card = ctx.clicked(RollCard, closed_too=True)
    require(visibility.sees_seat(ctx, card, 0), "secret-roll")
    expect(card.secret)
    ctx.work.put(replace(attempts.disclose(ctx, card, card.seats.values()), secret=False))
    ctx.journal.record(*_story(card), term("revealed"))
    if npc := cast.record_of(ctx, card, card.seats[0].who):
        cast.appear(ctx, npc)
    ctx.out.revealed = Revealed(card.id, stays_in=ctx.actor.place)
    if ctx.click and not ctx.click.message:
        ctx.out.show(CardView(card.id))


def _story(card: RollCard) -> list[Phrase]:
    story = [phrase for attempt in card.seats.values() for phrase in stories.roll_story(attempt, card.subject)]
    return [*story, term("note", text=card.note)] if card.note else story
