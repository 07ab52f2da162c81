"""In random play, every suggestion's label gives the same result as its value, even once a sheet's figures change."""

import random
import re
from collections import Counter
from contextlib import contextmanager
from itertools import product

from bot.core.play import Game
from ordo_rules.errors import RuleError

from ..docs.reference import every_command
from ..stage import ScriptedDice
from .play.random_table import RandomTable
from .test_random_play import reporting

SUGGESTED = [(command, option) for command in every_command() for option in command.parameters if option.autocomplete]


@contextmanager
def rehearsing(stage, monkeypatch):
    """Each command is run with the same dice and is not stored. Gives the list of what each would have done."""
    outcomes = []

    async def rehearse(request, call):
        loaded = await stage.store.read(request.address)
        try:
            ctx = await Game(stage.store, ScriptedDice())._perform(request, call, True, loaded)
        except RuleError as error:
            outcomes.append(error.code.partition("-")[0] if error.code.startswith("name-") else error.code)
            raise
        outcomes.append((ctx.journal.story, ctx.out.shown))
        raise RuleError("restarting")

    with monkeypatch.context() as patch:
        patch.setattr(stage.bot.dispatcher.game, "play", rehearse)
        yield outcomes


async def least_options(player, command, other):
    """What the command cannot be sent without."""
    found = {}
    for each in (each for each in command.parameters if each.required):
        offered = await player.suggestions(command.qualified_name, each.name, "") if each.autocomplete else []
        usual = {"integer": each.min_value or 1, "user": other.user}.get(each.type.name, "6")
        offered.sort(key=lambda value: value != "Percevoir")  # most Magisters have one of its Spécialités
        found[each.name] = next(iter(offered or [choice.value for choice in each.choices]), usual)
    return found


async def test_every_label_gives_the_same_result_as_its_value(stage, monkeypatch):
    table, chance, played = await RandomTable(stage, monkeypatch, seed=3).sit(), random.Random(3), Counter()
    with reporting(table):
        for player, (command, option) in product(table.people, SUGGESTED):
            path = command.qualified_name
            options = await least_options(player, command, table.orator)
            options.pop(option.name, None)
            typed = chance.choice(["", "", "e", "perc/2" if option.name == "aptitude" else "a"])
            choices = await stage.dc.autocomplete(player.user, path, option.name, typed, **options)
            if chance.random() < 0.5:
                await table.step()
            labelled = [each for each in choices if each["name"] != each["value"]]
            with rehearsing(stage, monkeypatch) as outcomes:
                for choice in chance.sample(labelled, min(len(labelled), 3)):
                    outdated = re.sub(r"\b[0-9](?=[DR]\b)", "9", choice["name"])
                    outcomes.clear()
                    for sent in (choice["value"], choice["name"], outdated):
                        await player.slash(path, **options, **{option.name: sent})
                    value, *labels = outcomes
                    if option.name == "weapon" and isinstance(value, tuple):  # the table never changes
                        assert labels == [value, "other-damage"], (path, choice)
                    elif option.name == "weapon":
                        assert labels in ([value, value], [value, "other-damage"]), (path, choice)
                    elif option.name == "aptitude" and isinstance(value, tuple) and choice["name"] != outdated:
                        story, shown = labels[1]
                        assert labels[0] == value, (path, choice)
                        if "·" in outdated:
                            assert labels[1] == value, (path, choice)
                        else:  # it may have been typed, and is asked about
                            assert not story and [each.private for each in shown] == [True], (path, choice)
                    else:
                        assert labels == [value, value], (path, option.name, choice)
                    played[option.name] += any(isinstance(each, tuple) for each in outcomes)
    assert {"aptitude", "speciality", "weapon", "name", "vehicle"} <= set(+played)
