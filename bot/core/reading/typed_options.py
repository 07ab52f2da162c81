"""Ask whether something in a text was meant as an option, then run the command as it was meant."""

from typing import Any

from pydantic_core import to_jsonable_python

from bot.core.actions import ACTIONS, Call, change
from bot.core.context import Context
from bot.model.phrases import Phrase, term

from .options import Option, secrecy_in
from .texts import clean_line

_ECHOED = 60  # characters

Stored = tuple[str, list[Any], dict[str, Any]]
"""A call's verb and arguments."""


def question(typed: str, as_text: Call, as_options: Call | None, applied: str, *, lacking: bool) -> Call:
    """``typed`` is the doubtful passage, and ``applied`` the options that it would give.

    ``lacking``: it asks for a secret, by an option that the command does not have.
    """
    calls = {"options": as_options, "text": as_text}
    return settle(typed, applied, {key: _stored(call) for key, call in calls.items() if call}, lacking)


def ending_question(option: str, endings: dict[str, Call], as_text: Call | None) -> Call:
    """``endings`` has the call for each way to end an option that opens the text, by the options that it gives."""
    stored = [(applied, _stored(call)) for applied, call in endings.items()]
    return settle_ending(option, stored, _stored(as_text) if as_text else None)


def _stored(call: Call) -> Stored:
    return call.action.verb, to_jsonable_python(call.args), to_jsonable_python(call.kwargs)


def confirm_public(ctx: Context, text: str) -> None:
    """For a form's text that the table will read: a form has no options, so ``secret:True`` hides nothing."""
    if strays := secrecy_in(text, Option("text", str, is_prose=True), {}):
        ctx.confirm(term("typed-option-in-form", typed=clean_line(text[strays[0].start :])[:_ECHOED]))


@change("typed-option")
async def settle(ctx: Context, typed: str, applied: str, calls: dict[str, Stored], lacking: bool = False) -> None:
    labels: dict[str, Phrase] = {key: term(f"typed-as-{key}", applied=applied) for key in calls}
    usual = "typed-option" if "options" in calls else "typed-option-unusable"
    asked = term("typed-option-secrecy" if lacking else usual, typed=typed)
    verb, args, kwargs = calls[ctx.choose(asked, labels)]
    await ACTIONS[verb].parse(args, kwargs).run(ctx)


@change("typed-option-ending")
async def settle_ending(ctx: Context, option: str, endings: list[tuple[str, Stored]], as_text: Stored | None) -> None:
    offers = [(term("typed-as-options", applied=applied), call) for applied, call in endings]
    offers += [(term("typed-as-text"), as_text)] if as_text else []
    labels = {str(at): label for at, (label, _) in enumerate(offers)}
    verb, args, kwargs = offers[int(ctx.choose(term("typed-option-ending", option=option), labels))][1]
    await ACTIONS[verb].parse(args, kwargs).run(ctx)
