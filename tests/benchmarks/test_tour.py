from benchmarks import interactions, tour
from benchmarks.harness import launch
from benchmarks.recorder import Recorder
from bot.core.actions import ACTIONS
from bot.ui.commands.descriptions import ON_MESSAGES
from tests.docs.reference import every_command
from tests.steps.missing import advice


async def test_every_command_button_form_and_autocomplete_has_a_benchmark_case(dc, tmp_path):
    await launch(dc, tmp_path)
    recorder = Recorder(dc)
    await tour.take(recorder, large=True)
    timed = {name.partition(" (")[0] for name in recorder.times}
    expected = {f"button {verb}" for verb, action in ACTIONS.items() if action.button}
    expected |= {each.name for each in ON_MESSAGES}
    for command in every_command():
        suggested = (each.name for each in command.parameters if each.autocomplete)
        expected |= {
            f"/{command.qualified_name}",
            *(f"autocomplete /{command.qualified_name} {each}" for each in suggested),
        }
    untimed = {name.removeprefix("button ") for name in expected - timed if not name.startswith("autocomplete")}
    assert expected - timed == set(), advice("a step of tour(t)", untimed)
    assert set(interactions.COMMONEST) <= recorder.times.keys()
    assert " ERROR " not in dc.log
