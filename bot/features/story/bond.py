"""Why the Magisters act together, which the book has the Orator ask before the first séance."""

from dataclasses import dataclass, replace

from bot.core import edits
from bot.core.actions import Form, change, query
from bot.core.context import Context, expect
from bot.core.reading.texts import MAX_BOND, clean_passage, unspoiled
from bot.model.loge import Loge
from bot.model.phrases import Phrase, term

from .records import RecapCard


@dataclass(frozen=True, slots=True)
class BondForm:
    card: RecapCard


def with_bond(ctx: Context, loge: Loge, typed: str) -> Loge:
    """A blank or a lone dash takes it away."""
    words = clean_passage(typed, MAX_BOND)
    if loge.bond and loge.bond.words == words:
        return loge
    return replace(loge, bond=None if words == "-" else ctx.written(unspoiled(words, "bond")))


def bond_setting(loge: Loge) -> Phrase:
    return term("setting-bond", text=loge.bond) if loge.bond else term("setting-no-bond")


@query("bond-form", button=True)
def ask(ctx: Context) -> None:
    ctx.require_orator()
    ctx.out.show_private(BondForm(ctx.clicked(RecapCard)))


@change("bond", button=True)
def write(ctx: Context, form: Form) -> None:
    ctx.require_orator()
    ctx.clicked(RecapCard)
    expect("bond" in edits.changed(form))
    loge = with_bond(ctx, ctx.loge, form["bond"])
    expect(loge != ctx.loge)
    edits.ask_before_replacing(ctx, form, "bond", ctx.loge.bond)
    ctx.work.put(loge)
    ctx.journal.record(term("entry-settings"), bond_setting(loge))
