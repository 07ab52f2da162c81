"""One card on which the Orator gathers a roll from everyone, or from some."""

from contextlib import suppress
from dataclasses import replace

from bot.core.actions import change
from bot.core.context import Context, expect
from bot.core.reading import notation
from bot.core.reading.notation import Named
from bot.core.reading.texts import clean_note
from bot.core.table import attempts, roster, stories
from bot.core.views import CardView, Option, Pick
from bot.features.presence import parties, scenes
from bot.model.cards import Attempt
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from ordo_rules import checks
from ordo_rules.aptitudes import Aptitude
from ordo_rules.dice import Pool
from ordo_rules.errors import RuleError, require
from ordo_rules.names import fold

from .records import AskCard

_SEARCHED = 12  # sheets, for a Spécialité's name


@change("ask")
def ask(
    ctx: Context,
    typed: str,
    difficulty: int | None = None,
    secret: bool = False,
    who: roster.Several | None = None,
    note: str | None = None,
    under: Aptitude | None = None,
) -> None:
    """``under`` is the Aptitude of a Spécialité that was picked, and whose very name is ``typed``."""
    ctx.require_orator()
    holders = _holders(ctx, typed, under)
    require(holders or not under, "screen-pick-gone")
    sheet = holders[0].sheet if holders else None
    asked = notation.read_roll(typed, sheet, difficulty=difficulty, note=note, speciality=None)
    party = parties.called(ctx, who, scenes.led(ctx))
    require(party.called or not scenes.led(ctx), "nobody-conscious")
    for each in party.called:
        require(each.sheet.vitals.conscious, "ask-unable", who=each.who)
    card = AskCard(
        id=ctx.work.number,
        author=ctx.user,
        difficulty=asked.difficulty,
        secret=secret,
        named=bool(who),
        venue=ctx.actor.rights.venue(),
        invited=tuple(sorted(each.id for each in party.called)),
        left_out=party.left_out,
        note=ctx.written(clean_note(asked.note)),
    )
    if under:
        card = replace(card, aptitude=under, speciality=holders[0].words(typed))
    else:
        card = _with_subject(ctx, card, asked.speciality or asked.subject)
    ctx.journal.record(*_request(ctx, card))
    ctx.open(card)
    parties.conclude(ctx, party, named=bool(who))


@change("ask-add", button=True)
def add(ctx: Context, character: int) -> None:
    """Someone who was left out is asked too, and is here from now on."""
    ctx.require_orator()
    card = ctx.clicked(AskCard)
    expect(any(each.id == character for each in card.missing(ctx)))
    magister, left_out = ctx.magisters[character], tuple(each for each in card.left_out if each != character)
    ctx.work.put(replace(card, invited=tuple(sorted((*card.invited, character))), left_out=left_out))
    scenes.bring(ctx, [magister])
    subject = stories.at_difficulty(card.subject, card.difficulty)
    ctx.journal.record(term("entry-added", who=magister.who), term("added-to-ask", subject=subject))
    ctx.out.show(CardView(card.id))  # an edit would notify nobody


@change("answer", button=True)
def answer(ctx: Context, obscur: int = 0) -> None:
    """Roll for oneself. An Orator or a borrower is then offered the characters who have yet to roll."""
    card = ctx.clicked(AskCard)
    if ctx.clicked_seat:
        magister = roster.played(ctx, ctx.clicked_seat)
    else:
        own = roster.active(ctx, ctx.user)
        others = [ctx.magisters[who.id] for who in card.awaited(ctx) if ctx.plays(ctx.magisters[who.id])]
        if others and (own is None or own.id in card.seats or not _may_answer(card, own)):
            options = [Option(stories.plain(each.who), "answer", (obscur,), each.id) for each in others]
            ctx.out.show_private(Pick(card.id, term("pick-character"), options))
            return
        magister = roster.acting(ctx)
    if not _may_answer(card, magister):
        raise RuleError("not-asked", who=[each.who for each in _invited(ctx, card)] or term("someone"))
    expect(magister.id not in card.seats)
    attempt = _throw(ctx, card, magister, obscur)
    story = stories.roll_story(attempt, card.subject_of(attempt))
    if card.secret and magister.player(ctx.loge) != ctx.user:
        story = [_confided(card, attempt)]
    ctx.journal.record(*story, secret_of=ctx.user if card.secret else None)
    attempts.seat(ctx, card, magister.id, attempt)
    if ctx.clicked_message and (card.secret or attempts.choices(ctx, card, attempt)):
        ctx.out.show_seats(card, [magister.id])


@change("ask-close", button=True)
def close(ctx: Context) -> None:
    """The rolls made stand, and nobody else is waited for."""
    ctx.require_orator()
    card = ctx.clicked(AskCard)
    ctx.work.put(replace(card, closed=True))
    ctx.journal.record(term("entry-ask-closed", subject=stories.at_difficulty(card.subject, card.difficulty)))


@change("ask-reveal", button=True)
def reveal(ctx: Context) -> None:
    """Whoever has yet to answer then rolls in the open."""
    ctx.require_orator()
    card = ctx.clicked(AskCard, closed_too=True)
    expect(card.secret)
    ctx.work.put(replace(attempts.disclose(ctx, card, card.seats.values()), secret=False))
    rolls = (phrase for each in card.seats.values() for phrase in stories.roll_story(each, card.subject_of(each)))
    ctx.journal.record(*_request(ctx, card), *rolls, term("revealed"))
    if not ctx.clicked_message:
        ctx.out.show(CardView(card.id))


@attempts.rejudged.register
def rejudge_ask_card(card: AskCard, ctx: Context, difficulty: int) -> None:
    """In secret, each player's journal gets their own new verdict."""
    expect(card.difficulty != difficulty)
    card = replace(card, difficulty=difficulty)
    told = [_request(ctx, card)[0], term("amended-difficulty")]
    ctx.journal.record(*told)
    ctx.work.put(card)
    attempts.rejudge_seats(card, ctx, difficulty)
    if card.secret:
        judged = ctx.clicked(AskCard).seats.values()
        ctx.journal.story = told + [_confided(card, each, term("amended-difficulty")) for each in judged]


def _with_subject(ctx: Context, card: AskCard, typed: str) -> AskCard:
    """A pool, an Aptitude, or a Spécialité: of someone asked, of the book, or by its whole name anyone's."""
    if pool := notation.pool(typed):
        require(pool.dice, "amount-not-positive")
        checks.for_pool(pool, card.difficulty)
        return replace(card, dice=pool.dice, rerolls=pool.rerolls)
    holders = sorted(_holders(ctx, typed), key=lambda each: each.id not in card.invited)
    for magister in (*holders[:1], *_invited(ctx, card)[:_SEARCHED]):
        with suppress(RuleError):
            if held := notation.named(typed, magister.sheet).speciality:
                return replace(card, aptitude=held.aptitude, speciality=magister.words(held.name))
    return replace(card, aptitude=notation.named(typed, ctx=ctx).aptitude)


def _holders(ctx: Context, typed: str, under: Aptitude | None = None) -> list[Magister]:
    """Those who have a Spécialité of that very name, which may look like notation: ``Veille 24/7``."""
    held = ((each, speciality) for each in roster.living(ctx) for speciality in each.sheet.specialities)
    return [each for each, speciality in held if speciality.name == typed and under in (None, speciality.aptitude)]


def _throw(ctx: Context, card: AskCard, magister: Magister, obscur: int) -> Attempt:
    if card.aptitude is None:
        require(not obscur, "pool-takes-no-sheet")
        magister.sheet.vitals.require_conscious()
        check = checks.for_pool(Pool(card.dice, card.rerolls), card.difficulty)
        return Attempt(who=magister.who, check=checks.roll(check, ctx.dice))
    wanted = fold(card.speciality.words) if card.speciality else None
    held = next((each for each in magister.sheet.specialities_of(card.aptitude) if fold(each.name) == wanted), None)
    return attempts.throw(ctx, magister, Named(card.aptitude, held), card.difficulty, obscur)


def _invited(ctx: Context, card: AskCard) -> list[Magister]:
    return [ctx.magisters[each] for each in card.invited if each in ctx.magisters]


def _may_answer(card: AskCard, magister: Magister) -> bool:
    return magister.id in card.invited or not card.named


def _request(ctx: Context, card: AskCard) -> list[Phrase]:
    story = [term("entry-ask", subject=stories.at_difficulty(card.subject, card.difficulty))]
    if card.named:
        story.append(term("note-for", who=[each.who for each in _invited(ctx, card)]))
    return [*story, term("note", text=card.note)] if card.note else story


def _confided(card: AskCard, attempt: Attempt, *more: Phrase) -> Phrase:
    """A roll in someone else's secret entry, which its own player reads too."""
    return term(
        "confided", readers=[attempt.who], facts=[*stories.roll_story(attempt, card.subject_of(attempt)), *more]
    )
