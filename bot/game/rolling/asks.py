"""One card on which the Orator gathers a roll from everyone."""

from dataclasses import replace

from bot.game import notation, roster, telling
from bot.game.actions import change
from bot.game.notation import Named
from bot.game.table import Table, expect
from bot.game.views import Option, Pick
from bot.model.cards import AskCard
from bot.model.phrases import term

from . import attempts


@change("ask")
def ask(table: Table, typed: str, difficulty: int | None = None, secret: bool = False) -> None:
    table.require_orator()
    typed, difficulty = notation.split_difficulty(typed, difficulty)
    aptitude = notation.named(typed).aptitude
    players = {each.owner for each in table.magisters.values()} - {table.user}
    active = filter(None, (roster.active(table, player) for player in players))
    invited = tuple(sorted({each.id for each in active if each.sheet.vitals.conscious}))
    table.record(term("entry-ask", subject=telling.at_difficulty(aptitude, difficulty)))
    card = AskCard(
        id=table.number, author=table.user, aptitude=aptitude, difficulty=difficulty, secret=secret, invited=invited
    )
    table.open(card)


@change("answer", button=True)
def answer(table: Table, obscur: int = 0) -> None:
    """Roll for oneself. An Orator or a borrower is then offered the characters who have yet to roll."""
    card = table.clicked(AskCard)
    if table.clicked_seat:
        magister = roster.played(table, table.clicked_seat)
    else:
        own = roster.active(table, table.user)
        missing = [table.magisters[each] for each in card.invited if each in table.magisters and each not in card.seats]
        others = [each for each in missing if table.plays(each)]
        if others and (own is None or own.id in card.seats):
            options = [Option(telling.plain(each.who), "answer", (obscur,), each.id) for each in others]
            table.whisper(Pick(card.id, term("pick-character"), options))
            return
        magister = roster.acting(table)
    expect(magister.id not in card.seats)
    attempt = attempts.throw(table, magister, Named(card.aptitude), card.difficulty, obscur)
    table.record(*telling.roll_story(attempt, card.aptitude), secret_of=table.user if card.secret else None)
    attempts.seat(table, card, magister.id, attempt)
    if table.clicked_home and (card.secret or attempts.choices(table, card, attempt)):
        table.whisper_seats(card, [magister.id])


@attempts.rejudged.register
def _(card: AskCard, table: Table, difficulty: int) -> None:
    expect(card.difficulty != difficulty)
    subject = telling.at_difficulty(card.aptitude, difficulty)
    table.record(term("entry-ask", subject=subject), term("amended-difficulty"))
    table.put(replace(card, difficulty=difficulty))
    attempts.rejudge_seats(card, table, difficulty)
