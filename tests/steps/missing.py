"""Tell whoever adds a command or a button which file to write."""

from pathlib import Path

from bot.core.actions import ACTIONS
from bot.ui.commands.descriptions import ON_MESSAGES

from ..docs.reference import every_command

_MODEL = (Path(__file__).parent / "README.md").read_text(encoding="utf-8").split("```")[1].removeprefix("python")


def steps_file(name):
    """For a verb, a command's path after a slash, or a message command's name."""
    commands = {f"/{each.qualified_name}": each.callback for each in every_command()}
    commands |= {each.name: each.callback for each in ON_MESSAGES}
    _, layer, subject, *_ = (commands.get(name) or ACTIONS[name].run).__module__.split(".")
    return f"tests/features/{subject}/steps.py" if layer == "features" else "tests/core/steps.py"


def advice(wanted, names):
    lines = [f"{name} needs {wanted} in {steps_file(name)}" for name in sorted(names)]
    return "\n".join([*lines, "A model, from tests/steps/README.md:", _MODEL])
