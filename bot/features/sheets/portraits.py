"""A Magister's uploaded portrait. It is shown rather than a link, until a new link takes its place."""

from dataclasses import replace

from bot.core import edits, pictures
from bot.core.actions import Form
from bot.core.context import Context
from bot.model.magister import Magister
from bot.model.pictures import ERASED, Picture

from .records import DraftCard

UPLOAD, REMOVAL = "image", "no-image"  # the fields of a form


def filled(ctx: Context, card: DraftCard, form: Form) -> DraftCard:
    """After the form that holds the link."""
    if uploaded := pictures.uploaded(ctx, form, UPLOAD):
        return with_image(card, uploaded[0])
    if form.get(REMOVAL) or edits.changed(form).get("portrait", "").strip():
        return replace(card, image=ERASED)
    return card


def with_image(card: DraftCard, image: Picture | None) -> DraftCard:
    """A link that was refused no longer stands in the way."""
    if image is None:
        return card
    return replace(card, image=image, fields={name: each for name, each in card.fields.items() if name != "portrait"})


def drafted(card: DraftCard, magister: Magister | None) -> Picture | None:
    """The one that the sheet would have, once saved."""
    if card.image is None:
        return magister.image if magister else None
    return card.image or None
