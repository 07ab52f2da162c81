"""Rolling from the sheet: an Aptitude, or an Atout."""

from bot.core.actions import change
from bot.core.context import Context
from bot.core.reading.names import tag
from bot.core.secrets import places, visibility
from bot.core.table import atout_uses, roster
from bot.core.views import Note
from bot.features.combat.records.fights import FightCard
from bot.features.rolls import asks, atouts, rolls
from bot.features.rolls.records import AskCard
from bot.features.sheets import characters
from bot.model.awaiting import Peril, dues_of
from bot.model.cards import Card, Click
from bot.model.magister import Magister
from bot.model.phrases import term
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Atout
from ordo_rules.vitals import State

Requests = dict[Aptitude | None, AskCard]


def asked(ctx: Context, magister: Magister) -> Requests:
    """The rolls that the Orator awaits from this character, here. Of two for one Aptitude or pools, the later.

    One who is not conscious can answer none.
    """
    return {card.aptitude: card for card in _requests(ctx, magister) if magister.sheet.vitals.conscious}


def awaiting(ctx: Context, magister: Magister) -> list[Card]:
    """The other cards that await this character, latest first. A fight or a peril may be an aside's: only if here."""
    cards = (card for card, _ in reversed(dues_of(ctx, magister.id)) if not isinstance(card, AskCard))
    return [card for card in cards if not isinstance(card, Peril | FightCard) or card.place == ctx.actor.place]


def rollable(magister: Magister) -> list[Aptitude]:
    """In an agony, Endurer leads to its card."""
    return {State.CONSCIOUS: list(Aptitude), State.AGONY: [Aptitude.ENDURER]}.get(magister.sheet.vitals.state, [])


def ready_atouts(ctx: Context, magister: Magister) -> list[Atout]:
    return atout_uses.unused(ctx, magister, [each for each in magister.sheet.atouts if not each.dormant])


@change("sheet-roll", button=True)
def roll(ctx: Context, character: int, aptitude: Aptitude, answers: bool = False) -> None:
    """As ``/roll`` would, unless the Orator has asked for this roll since. Only an older button ``answers``."""
    magister = roster.played(ctx, character)
    ctx.require_private_click()
    if card := asked(ctx, magister).get(aptitude):
        _answer(ctx, magister, card)
    elif answers:
        _roll_nothing(ctx, magister, aptitude)
    else:
        rolls.roll(aptitude.label, character=magister.sheet.name).run_now(ctx)


@change("sheet-answer", button=True)
def answer(ctx: Context, character: int, request: int, aptitude: Aptitude | None = None) -> None:
    """The request that the button was drawn for, and no other: a double tap rolls once."""
    magister = roster.played(ctx, character)
    ctx.require_private_click()
    if card := next((each for each in _requests(ctx, magister) if each.id == request), None):
        _answer(ctx, magister, card)
    else:
        _roll_nothing(ctx, magister, aptitude)


@change("sheet-atout", button=True)
def call_atout(ctx: Context, character: int, name: int) -> None:
    """One that has been lost or renamed since the sheet was drawn only has it drawn again."""
    sheet = roster.played(ctx, character).sheet
    ctx.require_private_click()
    if atout := next((each for each in sheet.atouts if tag(each.name) == name), None):
        atouts.use(atout.name, character=sheet.name).run_now(ctx)
    ctx.display(characters.view(ctx, character))


def _requests(ctx: Context, magister: Magister) -> list[AskCard]:
    """What is rolled in an aside stays there, so a sheet in one answers no request from elsewhere."""
    cards = (card for card, _ in dues_of(ctx, magister.id) if isinstance(card, AskCard))
    known = [card for card in cards if visibility.fits_here(ctx, card.venue)]
    return [card for card in known if card.venue.place == ctx.actor.rights.venue().place or not places.is_aside(ctx)]


def _answer(ctx: Context, magister: Magister, card: AskCard) -> None:
    ctx.click = Click(card.id, magister.id)  # as from the private side of that card
    asks.answer().run_now(ctx)
    ctx.out.show_seats(card, [magister.id])
    ctx.display(characters.view(ctx, magister.id))


def _roll_nothing(ctx: Context, magister: Magister, aptitude: Aptitude | None) -> None:
    """Pressed again, only the button of an Aptitude that nobody asks for rolls in front of the table."""
    is_free = aptitude and aptitude not in asked(ctx, magister)
    ctx.display(characters.view(ctx, magister.id))
    ctx.out.show_private(Note(term("sheet-no-longer-asked" if is_free else "sheet-request-gone")))
