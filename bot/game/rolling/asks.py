"""One card on which the Orator gathers a roll from everyone."""

from dataclasses import replace

from bot.game.shared import attempts, notation, roster, stories
from bot.game.shared.actions import change
from bot.game.shared.context import Context, expect
from bot.game.shared.notation import Named
from bot.game.shared.views import Option, Pick
from bot.model.cards import AskCard
from bot.model.phrases import term


@change("ask")
def ask(ctx: Context, typed: str, difficulty: int | None = None, secret: bool = False) -> None:
    ctx.require_orator()
    typed, difficulty = notation.split_difficulty(typed, difficulty)
    aptitude = notation.named(typed).aptitude
    players = {each.owner for each in ctx.magisters.values()} - {ctx.user}
    active = filter(None, (roster.active(ctx, player) for player in players))
    invited = tuple(sorted({each.id for each in active if each.sheet.vitals.conscious}))
    ctx.journal.record(term("entry-ask", subject=stories.at_difficulty(aptitude, difficulty)))
    card = AskCard(
        id=ctx.work.number, author=ctx.user, aptitude=aptitude, difficulty=difficulty, secret=secret, invited=invited
    )
    ctx.open(card)


@change("answer", button=True)
def answer(ctx: Context, obscur: int = 0) -> None:
    """Roll for oneself. An Orator or a borrower is then offered the characters who have yet to roll."""
    card = ctx.clicked(AskCard)
    if ctx.clicked_seat:
        magister = roster.played(ctx, ctx.clicked_seat)
    else:
        own = roster.active(ctx, ctx.user)
        missing = [ctx.magisters[each] for each in card.invited if each in ctx.magisters and each not in card.seats]
        others = [each for each in missing if ctx.plays(each)]
        if others and (own is None or own.id in card.seats):
            options = [Option(stories.plain(each.who), "answer", (obscur,), each.id) for each in others]
            ctx.out.show_private(Pick(card.id, term("pick-character"), options))
            return
        magister = roster.acting(ctx)
    expect(magister.id not in card.seats)
    attempt = attempts.throw(ctx, magister, Named(card.aptitude), card.difficulty, obscur)
    ctx.journal.record(*stories.roll_story(attempt, card.aptitude), secret_of=ctx.user if card.secret else None)
    attempts.seat(ctx, card, magister.id, attempt)
    if ctx.clicked_message and (card.secret or attempts.choices(ctx, card, attempt)):
        ctx.out.show_seats(card, [magister.id])


@attempts.rejudged.register
def rejudge_ask_card(card: AskCard, ctx: Context, difficulty: int) -> None:
    expect(card.difficulty != difficulty)
    subject = stories.at_difficulty(card.aptitude, difficulty)
    ctx.journal.record(term("entry-ask", subject=subject), term("amended-difficulty"))
    ctx.work.put(replace(card, difficulty=difficulty))
    attempts.rejudge_seats(card, ctx, difficulty)
