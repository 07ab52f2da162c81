"""In random play, an action that removes a character, a draft's content or points has asked first, or can be undone."""

from collections import Counter

import pytest

from bot.features.evolution.records import AwardCard
from bot.features.sheets.drafting.draft_fields import APTITUDES, TEXTS
from bot.features.sheets.records import DraftCard

from ..standin.reading import field_name, walk
from .play.random_table import RandomTable
from .test_random_play import OVERTIME, reporting


def points(state):
    """Everything that is counted on a sheet, and the awards that wait for one."""
    found = Counter()
    for key, magister in state.records("character").items():
        sheet, vitals = magister.sheet, magister.sheet.vitals
        found[key, "itself"], found[key, "life"] = 1, not vitals.dead
        found.update({(key, name): getattr(vitals, name) for name in ("obscur", "obscur_max", "sang")})
        found.update({(key, name): getattr(sheet, name) for name in ("evolution", "atout_points")})
        found.update({(key, aptitude): dice for aptitude, dice in sheet.aptitudes.items()})
        found.update({(key, each.name): each.level for each in (*sheet.specialities, *sheet.atouts)})
    found.update((key, kind) for kind in ("npc", "reserve") for key in state.records(kind))
    for card in state.records("card").values():
        if isinstance(card, AwardCard) and not card.cancelled:
            found.update({(key, card.id): each.points for key, each in card.awards.items() if each.dilemme is None})
    return found


class Drafts:
    """What people have typed into the drafts that are open."""

    def __init__(self):
        self._typed = set()

    def lost(self, step):
        """A form may change its own fields, a pasted sheet the name, and finishing a draft keeps them all."""
        drafts = [each for each in step.after.records("card").values() if isinstance(each, DraftCard)]
        held = {(each.id, *field) for each in drafts if not each.cancelled for field in each.fields.items()}
        changed = {
            (new.id, *field)
            for old, new in step.after.changed("card", step.before)
            if isinstance(new, DraftCard) and step.form
            for field in new.fields.items() - (old.fields.items() if old else set())
        }
        asked = {field_name(each) for each in walk(step.form) if "custom_id" in each} | {"name"} if step.form else set()
        lost = {each for each in self._typed - held if each[1] not in asked and each[1] not in step.options}
        if step.control in ("speciality-aptitude", "tidy"):  # these add to a text, hand it back, or set a figure
            aside = {(each.id, piece) for each in drafts for piece in each.unread}
            lost = {
                each for each in lost if not (_words_kept(each, held) or each[::2] in aside or each[1] in APTITUDES)
            }
        drawn = {(each.id, *field) for each in drafts if each.drawn for field in each.fields.items()}
        self._typed = (self._typed & held) | {each for each in changed if each[2]}
        self._typed -= {each for each in drawn if each[1] not in TEXTS}  # the dice may repeat a typed number
        return lost


def _words_kept(field, held):
    return any(each[:2] == field[:2] and set(field[2].split()) <= set(each[2].split()) for each in held)


async def undo_and_redo(table, step):
    """The Orator's /undo gives back everything that was, and a second one lets play go on where it stood."""
    undone = await table.undo(entry=step.entry.number)
    assert not undone.refusal
    assert undone.after.play == step.before.play
    redone = await table.undo(entry=undone.entry.number)
    assert not redone.refusal
    assert redone.after.play == step.after.play


@pytest.mark.parametrize("seed", [3, *(pytest.param(each, marks=pytest.mark.stress) for each in range(200, 208))])
async def test_what_removes_anything_has_asked_or_can_be_undone(stage, monkeypatch, seed):
    table, drafts, met = await RandomTable(stage, monkeypatch, seed).sit(), Drafts(), Counter()
    with reporting(table):
        while met["steps"] < 400 or not all(met[each] for each in ("asked", "undone", "draft", "character")):
            assert met["steps"] < OVERTIME, met
            step = await table.step()
            removed, erased = points(step.before) - points(step.after), drafts.lost(step)
            met.update(steps=1, draft=bool(erased), character=any(name == "itself" for _, name in removed))
            if step.control == "confirm":
                met["asked"] += bool(removed or erased)
                continue
            assert not erased or step.control == "choose"  # a paste asks whether it adds to a list or replaces it
            if removed:
                await undo_and_redo(table, step)
                met["undone"] += 1
