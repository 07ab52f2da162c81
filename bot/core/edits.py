"""What its user changed in a form. Only that is saved, so a form left open reverts nobody's edit."""

import zlib
from dataclasses import replace

from bot.model.people import Text
from bot.model.phrases import term
from ordo_rules.errors import require

from .actions import Form
from .context import Context
from .reading.texts import clean_text

SHOWN = "#shown"
"""Ends the key under which a form holds the fingerprint of what a field showed when it opened."""
TYPED = "typed-"
"""Starts the name of a text field. A refused form that has some gives back just those, however short."""
_SENT_KEPT = 10


def fingerprint(text: str) -> str:
    return f"{zlib.crc32(clean_text(text).encode()):08x}"


def shown(form: Form, name: str) -> str:
    """The fingerprint of what that field showed. A form opened before 0.3.0 has none."""
    return form.get(name + SHOWN, "")


def changed(form: Form) -> Form:
    """The fields that did not come back as they were shown. One that was emptied is among them."""
    fields = (name for name in form if not name.endswith(SHOWN))
    return {name: form[name] for name in fields if fingerprint(form[name]) != shown(form, name)}


def still_shows(form: Form, name: str, now: str) -> bool:
    """That field opened on what is stored now."""
    return shown(form, name) in ("", fingerprint(now))


def ask_before_replacing(ctx: Context, form: Form, name: str, now: Text | None) -> None:
    """Where someone else has written in the same field since the form opened, and their words would go unread."""
    if now and name in changed(form) and not still_shows(form, name, now.words) and now.by != ctx.user:
        ctx.confirm(term("confirm-replace-words", text=now))


def count_form_once(ctx: Context, kind: str, form: Form, opened_at: int) -> None:
    """Two that were opened together are told apart by what they hold."""
    count_once(ctx, f"{kind} {sorted(form.items())}", opened_at)


def count_once(ctx: Context, kind: str, opened_at: int) -> None:
    """For a form that would act again if sent twice. ``opened_at`` is the Loge's last entry when it opened."""
    mark, sent = fingerprint(f"{ctx.user} {kind} {opened_at}"), ctx.loge.forms_sent
    require(mark not in sent, "form-sent-twice")
    ctx.work.put(replace(ctx.loge, forms_sent=(*sent, mark)[-_SENT_KEPT:]))
